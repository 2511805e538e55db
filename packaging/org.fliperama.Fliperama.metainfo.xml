<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fliperama.Fliperama</id>
  <name>Fliperama</name>
  <summary>Five complete arcade games</summary>
  <summary xml:lang="pt-BR">Cinco jogos de fliperama completos</summary>
  <developer_name>The Fliperama developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>An arcade hall with five games made from Brazilian design documents. Play them alone, together or online, with a keyboard, a mouse or gamepads.</p>
    <p xml:lang="pt-BR">Um fliperama com cinco jogos feitos a partir de documentos de design brasileiros. Jogue sozinho, junto ou online, com teclado, mouse ou controles.</p>
    <ul>
      <li>Invaders, a shooter for one or two</li>
      <li xml:lang="pt-BR">Invaders, um jogo de tiro para um ou dois</li>
      <li>Bomber, a maze of bombs for up to eight</li>
      <li xml:lang="pt-BR">Bomber, um labirinto de bombas para até oito</li>
      <li>Pinbanoid, pinball tables and a brick-breaker</li>
      <li xml:lang="pt-BR">Pinbanoid, mesas de pinball e um quebra-blocos</li>
      <li>Dungeon Souls, a platform shooter with shops, pets and secrets</li>
      <li xml:lang="pt-BR">Dungeon Souls, plataforma e tiro com lojas, mascotes e segredos</li>
      <li>Traveling Will, a musical runner that makes a level out of any song</li>
      <li xml:lang="pt-BR">Traveling Will, uma corrida musical que faz uma fase com qualquer música</li>
    </ul>
  </description>
  <launchable type="desktop-id">fliperama.desktop</launchable>
  <provides>
    <binary>fliperama</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="violence-bloodshed">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
