id: PTO-AVS-SCALAR-HL-SHP-DECODE-001
summary: The fixed bits and the fields of HL.SHP
instruction: HL.SHP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -1, s0: 0xc1dcad7acb0e7e9, x2: 0xfffffffe00000938, t: [24, 0x89e1da794eafe38], memory: {0x936: 3169a728}}
    run: hl.shp t#2, s0, [x2, a1.uw<<1]
    expect: {memory: {0x936: 38fee9e7}}
  - name: pattern 2
    given: {a6: 0x7ae, ra: 11, s6: 0x29dbf4acb292e6d6, x0: 0xf8b775d63fb68de1, memory: {0x7c4: 6fb15d1f}}
    run: hl.shp s6, x0, [a6, ra.sw<<1]
    expect: {memory: {0x7c4: d6e6e18d}}
  - name: pattern 3
    given: {sp: 0x7a8, s1: 0x76250add3ee1fd1e, t: [0x95a80a6875875b8], u: [28, -10], memory: {0x794: 912b9b10}}
    run: hl.shp t#1, s1, [sp, u#2<<1]
    expect: {memory: {0x794: b8751efd}}
  - name: pattern 4
    given: {a0: 0x4181f9525131f83, a4: 0x5008e9cc23db8e33, a7: -2, s8: 0x468, memory: {0x464: b327212c}}
    run: hl.shp a4, a0, [s8, a7.sw<<1]
    expect: {memory: {0x464: 338e831f}}
  - name: pattern 5
    given: {a2: -12, a4: 0x7c6, u: [28, 0xefddd6cc337654cb], memory: {0x7ae: 37eff9de}}
    run: hl.shp a4, u#2, [a4, a2.sw<<1]
    expect: {memory: {0x7ae: c607cb54}}
  - name: pattern 6
    given: {a0: 0xbf52ea3d7c1ef4d2, a3: 0xd121d1dfd1641bce, s2: 0xfffffffe00000a78, x0: -15, memory: {0xa5a: 53aef11e}}
    run: hl.shp a3, a0, [s2, x0.uw<<1]
    expect: {memory: {0xa5a: ce1bd2f4}}
  - name: pattern 7
    given: {ra: 0x7dd33de3f632980c, s6: 0x316cb9087275b0ec, s7: -6, t: [0xfffffffe0000049a], memory: {0x48e: 45992596}}
    run: hl.shp ra, s6, [t#1, s7.uw<<1]
    expect: {memory: {0x48e: 0c98ecb0}}
  - name: pattern 8
    given: {a6: 9, s2: 0x5fa, t: [24, 0x14daeeff1ccc585c], u: [0xa291f91b2c2b50d1], memory: {0x5e8: db4a53ae}}
    run: hl.shp t#2, u#1, [s2, a6.neg<<1]
    expect: {memory: {0x5e8: 5c58d150}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xec8e4bf67280d2a2, a1: 0xc8e43b28b795fe7b, a2: 0x550, a3: -13, memory: {0x536: dfa69188}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052104900ce
  - name: bit 5
    run: 0x1052104900fe
  - name: bit 11
    run: 0x1052104908de
  - name: bit 12
    run: 0x1052104910de
  - name: bit 13
    run: 0x1052104920de
  - name: bit 14
    run: 0x1052104940de
  - name: bit 15
    run: 0x1052104980de
  - name: bit 16
    run: 0x1052104800de
  - name: bit 17
    run: 0x1052104b00de
  - name: bit 19
    run: 0x1052104100de
  - name: bit 22
    run: 0x1052100900de
  - name: bit 23
    run: 0x105210c900de
  - name: bit 24
    run: 0x1052114900de
  - name: bit 25
    run: 0x1052124900de
  - name: bit 26
    run: 0x1052144900de
  - name: bit 27
    run: 0x1052184900de
