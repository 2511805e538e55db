<?xml version="1.0"?>
<Arena arenaFileVersion="1" rowCount="7" colCount="9">
  <Row>=========</Row>
  <Row>=p_+-odx=</Row>
  <Row>=_=+= =+=</Row>
  <Row>=r+x_x+l=</Row>
  <Row>=+=+=+=_=</Row>
  <Row>=xu+++_p=</Row>
  <Row>=========</Row>
</Arena>
