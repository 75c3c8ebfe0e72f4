id: PTO-AVS-BLOCK-B-IOR-DECODE-001
summary: "B.IOR: encoding"
instruction: B.IOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of B.IOR zero, s1
    given: {s1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR zero, s1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 0 -1 -2}}
  - name: the fields of B.IOR s6, s4
    given: {s4: 1, s6: 30}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR s6, s4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 30 29 28}}
  - name: the fields of B.IOR s0, a5
    given: {a5: 1, s0: 24}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR s0, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 24 23 22}}
  - name: the fields of B.IOR a0, s7
    given: {a0: 42, s7: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, s7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 42 41 40}}
  - name: the fields of B.IOR a2, a3
    given: {a2: 56, a3: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a2, a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 56 55 54}}
  - name: the fields of B.IOR s2, s6
    given: {s2: 55, s6: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR s2, s6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 55 54 53}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a2: 1, s2: 42}
  cases:
  - name: bit 4 inverted
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468003
  - name: bit 6 inverted
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468053
  - name: bit 13 inverted
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x0046a013
  - name: bit 25 inverted
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x02468013
  - name: bit 26 inverted
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x04468013
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a2: 1, s2: 42}
  cases:
  - name: RegSrc0 of 24
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004c0013
  - name: RegSrc0 of 25
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004c8013
  - name: RegSrc0 of 26
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004d0013
  - name: RegSrc0 of 27
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004d8013
  - name: RegSrc0 of 28
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004e0013
  - name: RegSrc0 of 29
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004e8013
  - name: RegSrc0 of 30
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004f0013
  - name: RegSrc0 of 31
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x004f8013
  - name: RegSrc1 of 24
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01868013
  - name: RegSrc1 of 25
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01968013
  - name: RegSrc1 of 26
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01a68013
  - name: RegSrc1 of 27
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01b68013
  - name: RegSrc1 of 28
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01c68013
  - name: RegSrc1 of 29
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01d68013
  - name: RegSrc1 of 30
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01e68013
  - name: RegSrc1 of 31
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x01f68013
  - name: RegSrc2 of 24
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xc0468013
  - name: RegSrc2 of 25
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xc8468013
  - name: RegSrc2 of 26
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xd0468013
  - name: RegSrc2 of 27
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xd8468013
  - name: RegSrc2 of 28
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xe0468013
  - name: RegSrc2 of 29
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xe8468013
  - name: RegSrc2 of 30
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xf0468013
  - name: RegSrc2 of 31
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0xf8468013
  - name: RegDst of 24
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468c13
  - name: RegDst of 25
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468c93
  - name: RegDst of 26
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468d13
  - name: RegDst of 27
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468d93
  - name: RegDst of 28
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468e13
  - name: RegDst of 29
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468e93
  - name: RegDst of 30
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468f13
  - name: RegDst of 31
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; 0x00468f93
