<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>delvekit</groupId>
    <artifactId>delvekit</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sample-modules</artifactId>

  <dependencies>
    <dependency>
      <groupId>delvekit</groupId>
      <artifactId>shared-model</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- The modules here are data, packaged by shared-model and editor; only their tests are built. -->
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
  </properties>
</project>
