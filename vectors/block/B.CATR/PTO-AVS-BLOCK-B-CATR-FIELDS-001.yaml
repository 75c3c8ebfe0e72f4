id: PTO-AVS-BLOCK-B-CATR-FIELDS-001
summary: "B.CATR: fields"
instruction: B.CATR
origin: avs fill, with the model's results
expect: {s2: 6}
cases:
- rule: Each of atomic, aq, rl, far and dr has a bit of its own in the control word, and trap has none
  cases:
  - name: none
    run: BSTART.TLOAD U32; B.CATR; lsrget 2, ->s2
  - name: atomic
    run: BSTART.TLOAD U32; B.CATR atomic; lsrget 2, ->s2
    expect: {s2: 0x106}
  - name: aq
    run: BSTART.TLOAD U32; B.CATR aq; lsrget 2, ->s2
    expect: {s2: 0x206}
  - name: rl
    run: BSTART.TLOAD U32; B.CATR rl; lsrget 2, ->s2
    expect: {s2: 0x406}
  - name: far
    run: BSTART.TLOAD U32; B.CATR far; lsrget 2, ->s2
    expect: {s2: 0x806}
  - name: dr
    run: BSTART.TLOAD U32; B.CATR dr; lsrget 2, ->s2
    expect: {s2: 0x1006}
  - name: trap
    run: BSTART.TLOAD U32; B.CATR trap; lsrget 2, ->s2
  - name: aqrl
    run: BSTART.TLOAD U32; B.CATR aq, rl; lsrget 2, ->s2
    expect: {s2: 0x606}
  - name: atomic, aqrl, far, dr
    run: BSTART.TLOAD U32; B.CATR atomic, aq, rl, far, dr; lsrget 2, ->s2
    expect: {s2: 0x1f06}
- rule: On one core, ordering and distance do not change a result
  given: {a0: 0x42a, a1: 8}
  cases:
  - name: TLOAD with atomic
    given: {a0: 0x41e, memory: {0x41c: a5a5dbffe9ffe8ff a5a5ceff07001500 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.CATR atomic; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -37 -23 -24 | -50 7 21}}
  - name: TSTORE with atomic
    given: {memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -54 10 -28 | 41 58 -4}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.CATR atomic; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42a: caff0a00e4ffa5a5 29003a00fcff}}
  - name: TLOAD with aq
    given: {a0: 0x41a, memory: {0x418: a5a5fcffd1ffe4ff a5a5cdff0a00f0ff a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.CATR aq; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -4 -47 -28 | -51 10 -16}}
  - name: TSTORE with aq
    given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 26 -41 -9 | -7 -51 -18}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.CATR aq; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 1a00d7fff7ffa5a5 f9ffcdffeeff}}
  - name: TLOAD with rl
    given: {a0: 0x406, memory: {0x404: a5a52e00d0ffe5ff a5a536001f002700 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.CATR rl; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 46 -48 -27 | 54 31 39}}
  - name: TSTORE with rl
    given: {memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -9 37 -45 | -51 -42 30}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.CATR rl; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42a: f7ff2500d3ffa5a5 cdffd6ff1e00}}
  - name: TLOAD with far
    given: {a0: 0x406, memory: {0x404: a5a5320017002400 a5a5eaffe7fffaff a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.CATR far; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 50 23 36 | -22 -25 -6}}
  - name: TSTORE with far
    given: {a0: 0x41a, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 46 -24 -27 | 35 -42 -14}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.CATR far; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41a: 2e00e8ffe5ffa5a5 2300d6fff2ff}}
