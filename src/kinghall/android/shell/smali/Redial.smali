# While the hall cannot be reached, says so and tries the same address again every few seconds.
# If the page's process dies, opens the hall afresh.
.class Lkinghall/shell/Redial;
.super Landroid/webkit/WebViewClient;

.field private final hall:Lkinghall/shell/Hall;

.method constructor <init>(Lkinghall/shell/Hall;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lkinghall/shell/Redial;->hall:Lkinghall/shell/Hall;
    return-void
.end method

# Android ends the app unless this answers true. The dead WebView can only be removed and destroyed.
.method public onRenderProcessGone(Landroid/webkit/WebView;Landroid/webkit/RenderProcessGoneDetail;)Z
    .locals 1
    iget-object v0, p0, Lkinghall/shell/Redial;->hall:Lkinghall/shell/Hall;
    invoke-virtual {v0}, Lkinghall/shell/Hall;->open()V
    invoke-virtual {p1}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0x1
    return v0
.end method

# This older form of the callback is made for the page itself, and not for its pictures or requests.
.method public onReceivedError(Landroid/webkit/WebView;ILjava/lang/String;Ljava/lang/String;)V
    .locals 6
    const-string v2, "<meta name=viewport content='width=device-width'><meta http-equiv=refresh content='4;url=FAILED'><body style='background:#f0e8d6;color:#1d1b19;font-size:24px;text-align:center;padding-top:30vh'>连不上棋牌室，正在重试……<br>Cannot reach the hall. Trying again.<br>@HALL_URL@"
    const-string v3, "FAILED"
    invoke-static {p4}, Landroid/text/TextUtils;->htmlEncode(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v4
    invoke-virtual {v2, v3, v4}, Ljava/lang/String;->replace(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Ljava/lang/String;
    move-result-object v2
    move-object v0, p1
    const/4 v1, 0x0
    const-string v3, "text/html"
    const-string v4, "utf-8"
    const/4 v5, 0x0
    invoke-virtual/range {v0 .. v5}, Landroid/webkit/WebView;->loadDataWithBaseURL(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    return-void
.end method
