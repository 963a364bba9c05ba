<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="kinghall.shell">
  <uses-sdk android:minSdkVersion="21" android:targetSdkVersion="34"/>
  <uses-permission android:name="android.permission.INTERNET"/>
  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
  <uses-feature android:name="android.software.leanback" android:required="false"/>
  <!-- Cleartext, because most halls are at a plain-HTTP LAN address. No backup, because the cookie is the player. -->
  <application
      android:label="@string/name"
      android:icon="@drawable/icon"
      android:banner="@drawable/banner"
      android:theme="@android:style/Theme.Material.Light.NoActionBar.Fullscreen"
      android:usesCleartextTraffic="true"
      android:allowBackup="false">
    <activity
        android:name="kinghall.shell.Hall"
        android:exported="true"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
        <category android:name="android.intent.category.LEANBACK_LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
