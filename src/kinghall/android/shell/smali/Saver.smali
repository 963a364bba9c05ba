# A WebView downloads nothing by itself, so the page hands its files to this: see client/src/browser/save.ts.
# The player chooses where each goes, which needs no permission.
.class public Lkinghall/shell/Saver;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Landroid/app/Activity;
.field private volatile question:Landroid/content/Intent;
.field private volatile content:[B

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lkinghall/shell/Saver;->activity:Landroid/app/Activity;
    return-void
.end method

# Takes a file's name, its type, and its content in base 64. The page calls it off the screen's thread.
.method public save(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const/4 v0, 0x0
    invoke-static {p3, v0}, Landroid/util/Base64;->decode(Ljava/lang/String;I)[B
    move-result-object v0
    iput-object v0, p0, Lkinghall/shell/Saver;->content:[B

    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    invoke-virtual {v0, p2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TITLE"
    invoke-virtual {v0, v1, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    iput-object v0, p0, Lkinghall/shell/Saver;->question:Landroid/content/Intent;

    iget-object v0, p0, Lkinghall/shell/Saver;->activity:Landroid/app/Activity;
    invoke-virtual {v0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

# Asks where to save. Many TVs have nothing that can ask.
.method public run()V
    .locals 3
    iget-object v0, p0, Lkinghall/shell/Saver;->activity:Landroid/app/Activity;
    iget-object v1, p0, Lkinghall/shell/Saver;->question:Landroid/content/Intent;
    const/4 v2, 0x1
    :asking
    invoke-virtual {v0, v1, v2}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :asked
    .catch Landroid/content/ActivityNotFoundException; {:asking .. :asked} :unable
    return-void
    :unable
    const-string v0, "这台设备不能保存文件\nThis device cannot save files"
    invoke-direct {p0, v0}, Lkinghall/shell/Saver;->say(Ljava/lang/String;)V
    return-void
.end method

# This also fails if the system ended the app while the player chose, since the content is then gone.
.method public write(Landroid/content/Intent;)V
    .locals 2
    :writing
    iget-object v0, p0, Lkinghall/shell/Saver;->activity:Landroid/app/Activity;
    invoke-virtual {v0}, Landroid/app/Activity;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    invoke-virtual {p1}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;)Ljava/io/OutputStream;
    move-result-object v0
    iget-object v1, p0, Lkinghall/shell/Saver;->content:[B
    invoke-virtual {v0, v1}, Ljava/io/OutputStream;->write([B)V
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    :written
    .catch Ljava/lang/Exception; {:writing .. :written} :failed
    const-string v0, "已保存\nSaved"
    invoke-direct {p0, v0}, Lkinghall/shell/Saver;->say(Ljava/lang/String;)V
    return-void
    :failed
    const-string v0, "没能保存，请再试一次\nNot saved. Please try again"
    invoke-direct {p0, v0}, Lkinghall/shell/Saver;->say(Ljava/lang/String;)V
    return-void
.end method

.method private say(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lkinghall/shell/Saver;->activity:Landroid/app/Activity;
    const/4 v1, 0x1
    invoke-static {v0, p1, v1}, Landroid/widget/Toast;->makeText(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method
