id: PTO-AVS-SCALAR-HL-SHP-DECODE-001
summary: "HL.SHP: encoding"
instruction: HL.SHP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shp s5, s7, [s1, x2.sw<<1]
    given: {s1: 0x4fa, s5: 0x15ee98c5d30e195a, s7: 0x9841852d6532e301, x2: 11, memory: {0x510: 793281cb}}
    run: hl.shp s5, s7, [s1, x2.sw<<1]
    expect: {memory: {0x510: 5a1901e3}}
  - name: the fields of hl.shp ra, u#2, [s6, s5<<1]
    given: {ra: 0xc7efc7aa31317377, s5: -2, s6: 0x58c, u: [28, 0xd5924cf70c0cce05], memory: {0x588: 556e4964}}
    run: hl.shp ra, u#2, [s6, s5<<1]
    expect: {memory: {0x588: 777305ce}}
  - name: the fields of hl.shp s5, x0, [s8, a7<<1]
    given: {a7: -2, s5: 0x7cef3600ac12ebfb, s8: 0xa9a, x0: 0xdfc5241f2b89eaac, memory: {0xa96: 19116793}}
    run: hl.shp s5, x0, [s8, a7<<1]
    expect: {memory: {0xa96: fbebacea}}
  - name: the fields of hl.shp s2, ra, [a2, a3.uw<<1]
    given: {a2: 0xfffffffe00000904, a3: -14, ra: 0x1022e365d6b044c1, s2: 0xe92d3a5b2a311e39, memory: {0x8e8: 91cadf}}
    run: hl.shp s2, ra, [a2, a3.uw<<1]
    expect: {memory: {0x8e8: 391ec144}}
  - name: the fields of hl.shp u#1, a5, [a6, t#4.uw<<1]
    given: {a5: 0x10344843de8e2d86, a6: 0xfffffffe00000632, t: [24, 25, 26, -9], u: [0xfac354b174cd3105], memory: {0x620: 194d3f47}}
    run: hl.shp u#1, a5, [a6, t#4.uw<<1]
    expect: {memory: {0x620: 0531862d}}
  - name: the fields of hl.shp a5, a6, [a1, a4.sw<<1]
    given: {a1: 0x970, a4: 5, a5: 0x5a78399197d67bd3, a6: 0x59fa7c3aced088d6, memory: {0x97a: 299dd97d}}
    run: hl.shp a5, a6, [a1, a4.sw<<1]
    expect: {memory: {0x97a: d37bd688}}
  - name: the fields of hl.shp a1, sp, [u#3, a6.neg<<1]
    given: {sp: 0x675649fda5d97935, a1: 0x5979102e35f6f601, a6: -3, u: [28, 29, 0x664], memory: {0x66a: 1fe6b7e9}}
    run: hl.shp a1, sp, [u#3, a6.neg<<1]
    expect: {memory: {0x66a: 01f63579}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2be6c768eecd007b, a1: 0xa0e60a2816394cea, a2: 0x884, a3: 3, memory: {0x88a: 43ceafe5}}
  cases:
  - name: bit 4 inverted
    run: 0x1052104900ce
  - name: bit 5 inverted
    run: 0x1052104900fe
  - name: bit 11 inverted
    run: 0x1052104908de
  - name: bit 12 inverted
    run: 0x1052104910de
  - name: bit 13 inverted
    run: 0x1052104920de
  - name: bit 14 inverted
    run: 0x1052104940de
  - name: bit 15 inverted
    run: 0x1052104980de
  - name: bit 16 inverted
    run: 0x1052104800de
  - name: bit 17 inverted
    run: 0x1052104b00de
  - name: bit 19 inverted
    run: 0x1052104100de
  - name: bit 22 inverted
    run: 0x1052100900de
  - name: bit 23 inverted
    run: 0x105210c900de
  - name: bit 24 inverted
    run: 0x1052114900de
  - name: bit 25 inverted
    run: 0x1052124900de
  - name: bit 26 inverted
    run: 0x1052144900de
  - name: bit 27 inverted
    run: 0x1052184900de
