# The app's one screen: a WebView on the hall. It is written in smali because Debian ships no Java-to-dex compiler.
.class public Lkinghall/shell/Hall;
.super Landroid/app/Activity;
.implements Landroid/webkit/ValueCallback;

.field private web:Landroid/webkit/WebView;
.field private saver:Lkinghall/shell/Saver;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 1
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V
    new-instance v0, Lkinghall/shell/Saver;
    invoke-direct {v0, p0}, Lkinghall/shell/Saver;-><init>(Landroid/app/Activity;)V
    iput-object v0, p0, Lkinghall/shell/Hall;->saver:Lkinghall/shell/Saver;
    invoke-virtual {p0}, Lkinghall/shell/Hall;->open()V
    return-void
.end method

# Puts a new WebView on the screen, in the place of any earlier one.
.method public open()V
    .locals 3
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lkinghall/shell/Hall;->web:Landroid/webkit/WebView;

    invoke-virtual {v0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v1
    const/4 v2, 0x1
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V
    invoke-virtual {v0, v2}, Landroid/webkit/WebView;->setKeepScreenOn(Z)V
    const/4 v2, 0x0
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setMediaPlaybackRequiresUserGesture(Z)V
    # The page sizes its own text, and the system's font setting would break its layout.
    const/16 v2, 100
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setTextZoom(I)V

    iget-object v1, p0, Lkinghall/shell/Hall;->saver:Lkinghall/shell/Saver;
    const-string v2, "kinghallApp"
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    new-instance v1, Lkinghall/shell/Redial;
    invoke-direct {v1, p0}, Lkinghall/shell/Redial;-><init>(Lkinghall/shell/Hall;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->requestFocus()Z

    invoke-direct {p0}, Lkinghall/shell/Hall;->address()Ljava/lang/String;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    return-void
.end method

# Many TV boxes do not declare leanback, but none has a touchscreen.
.method private address()Ljava/lang/String;
    .locals 2
    invoke-virtual {p0}, Landroid/app/Activity;->getPackageManager()Landroid/content/pm/PackageManager;
    move-result-object v0
    const-string v1, "android.software.leanback"
    invoke-virtual {v0, v1}, Landroid/content/pm/PackageManager;->hasSystemFeature(Ljava/lang/String;)Z
    move-result v1
    if-nez v1, :tv
    const-string v1, "android.hardware.touchscreen"
    invoke-virtual {v0, v1}, Landroid/content/pm/PackageManager;->hasSystemFeature(Ljava/lang/String;)Z
    move-result v1
    if-eqz v1, :tv
    const-string v0, "@HALL_URL@/"
    return-object v0
    :tv
    const-string v0, "@HALL_URL@/tv"
    return-object v0
.end method

# Back never reaches a page by itself, so it is sent as Escape. The answer comes to onReceiveValue.
.method public onBackPressed()V
    .locals 2
    iget-object v0, p0, Lkinghall/shell/Hall;->web:Landroid/webkit/WebView;
    const-string v1, "!dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape', cancelable: true}))"
    invoke-virtual {v0, v1, p0}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    return-void
.end method

# The app closes only if the page had no use for Back.
.method public onReceiveValue(Ljava/lang/Object;)V
    .locals 1
    const-string v0, "true"
    invoke-virtual {v0, p1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-nez v0, :taken
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    :taken
    return-void
.end method

# The only other screen that the app opens is the one that asks where to save.
.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 1
    const/4 v0, -0x1
    if-ne p2, v0, :cancelled
    iget-object v0, p0, Lkinghall/shell/Hall;->saver:Lkinghall/shell/Saver;
    invoke-virtual {v0, p3}, Lkinghall/shell/Saver;->write(Landroid/content/Intent;)V
    :cancelled
    return-void
.end method

# The guest lives in a cookie, which must reach the disk before the system ends the app.
.method protected onPause()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    invoke-static {}, Landroid/webkit/CookieManager;->getInstance()Landroid/webkit/CookieManager;
    move-result-object v0
    invoke-virtual {v0}, Landroid/webkit/CookieManager;->flush()V
    iget-object v0, p0, Lkinghall/shell/Hall;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    iget-object v0, p0, Lkinghall/shell/Hall;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    return-void
.end method

.method protected onDestroy()V
    .locals 1
    iget-object v0, p0, Lkinghall/shell/Hall;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method
