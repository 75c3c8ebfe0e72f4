id: AVS-PROGRAM-FORWARDING-001
summary: Scalar results used by the very next instruction
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A source has what the instruction before it wrote, and the next instruction sees the result
  cases:
  - name: ADD, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x1b75f76f57b7197b, a2: -91, x0: 0xae16417f55f83e81}
    run: c.movr x0, ->a0; add a0, a1.uw<<7, ->a2; c.movr a2, ->u
    expect: {a0: 0xae16417f55f83e81, a2: 0xae1641ab3184fc01, u: [0xae1641ab3184fc01]}
  - name: SUBW, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x8cb94436f50bd873, a2: -91, x0: 0xa08bd7a8c3b73b77}
    run: c.movr x0, ->t; subw t#1, a1.sw<<21, ->t; c.movr t#1, ->u
    expect: {t: [0xffffffffb5573b77, 0xa08bd7a8c3b73b77], u: [0xffffffffb5573b77]}
  - name: MULW, source 2
    given: {tpc: 0xfe, a0: 0x2cd053f467eadde8, a1: -91, a2: -91, x0: 0x1fb6dc007a54a83}
    run: c.movr x0, ->a1; mulw a0, a1, ->a2; c.movr a2, ->u
    expect: {a1: 0x1fb6dc007a54a83, a2: 0x6fdc9db8, u: [0x6fdc9db8]}
  - name: SLLI, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xd64a1bde34e0fb8f}
    run: c.movr x0, ->a0; slli a0, 27, ->a1; c.movr a1, ->u
    expect: {a0: 0xd64a1bde34e0fb8f, a1: 0xf1a707dc78000000, u: [0xf1a707dc78000000]}
  - name: CTZ, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xb66639a8fbc8e6d6}
    run: c.movr x0, ->t; ctz t#1, 26, 7, ->t; c.movr t#1, ->u
    expect: {t: [1, 0xb66639a8fbc8e6d6], u: [1]}
  - name: HL.ORIW, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xe731fbd6a01783d7}
    run: c.movr x0, ->a0; hl.oriw a0, 0x6973ae, ->a1; c.movr a1, ->u
    expect: {a0: 0xe731fbd6a01783d7, a1: 0xffffffffa07ff3ff, u: [0xffffffffa07ff3ff]}
  - name: HL.SUBIW, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x122d93540c2b05a4}
    run: c.movr x0, ->t; hl.subiw t#1, 0x7ab396, ->t; c.movr t#1, ->u
    expect: {t: [0xbb0520e, 0x122d93540c2b05a4], u: [0xbb0520e]}
  - name: C.ADD, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x649cc3a53de5163, x0: 0x2f57dc8cd3e4503b}
    run: c.movr x0, ->a0; c.add a0, a1, ->t; c.movr t#1, ->u
    expect: {a0: 0x2f57dc8cd3e4503b, t: [0x35a1a8c727c2a19e], u: [0x35a1a8c727c2a19e]}
  - name: C.AND, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x563840464e5a27c2, x0: 0xc73763619cf1d07f}
    run: c.movr x0, ->t; c.and t#1, a1, ->t; c.movr t#1, ->u
    expect: {t: [0x463040400c500042, 0xc73763619cf1d07f], u: [0x463040400c500042]}
  - name: C.AND, source 2
    given: {tpc: 0xfe, a0: 0x76d41a20a101567b, a1: -91, x0: 0x2d8a09e386ee7834}
    run: c.movr x0, ->a1; c.and a0, a1, ->t; c.movr t#1, ->u
    expect: {a1: 0x2d8a09e386ee7834, t: [0x2480082080005030], u: [0x2480082080005030]}
  - name: C.SEXT.W, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0xd384f0291ec5a821}
    run: c.movr x0, ->a0; c.sext.w a0, ->t; c.movr t#1, ->u
    expect: {a0: 0xd384f0291ec5a821, t: [0x1ec5a821], u: [0x1ec5a821]}
  - name: C.ZEXT.W, through T
    given: {tpc: 0xfe, a0: -91, x0: 0x9740e068b8f530c3}
    run: c.movr x0, ->t; c.zext.w t#1, ->t; c.movr t#1, ->u
    expect: {t: [0xb8f530c3, 0x9740e068b8f530c3], u: [0xb8f530c3]}
  - name: LR.B, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xab4, memory: {0xab4: 7d}}
    run: c.movr x0, ->a0; lr.b.aqf [a0], ->a1, unused=16; c.movr a1, ->u
    expect: {a0: 0xab4, a1: 125, u: [125]}
  - name: LR.H, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x7f4, memory: {0x7f4: d69f}}
    run: c.movr x0, ->t; lr.h.aq [t#1], ->t, unused=8; c.movr t#1, ->u
    expect: {t: [0x9fd6, 0x7f4], u: [0x9fd6]}
  - name: SC.D, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x8c8, a2: -91, x0: 0x356fac21ba552737, x3: 0x8c0, memory: {0x8c8: 28da42fb1a49b2b4}}
    run: lr.d [x3], ->zero; c.movr x0, ->a0; sc.d.aq a0, [a1], ->a2; c.movr a2, ->u
    expect: {a0: 0x356fac21ba552737, a2: 0, u: [0], memory: {0x8c8: 372755ba21ac6f35}}
  - name: SC.D, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x530, a2: -91, x0: 0xf6cce1c3243cfb1, x3: 0x500, memory: {0x530: c1f46d868de0a36e}}
    run: lr.d [x3], ->zero; c.movr x0, ->t; sc.d.aqf t#1, [a1], ->t; c.movr t#1, ->u
    expect: {t: [0, 0xf6cce1c3243cfb1], u: [0], memory: {0x530: b1cf43321cce6c0f}}
  - name: SC.W, source 2
    given: {tpc: 0xfe, a0: 0xfaf4bb3de42e5c9, a1: -91, a2: -91, x0: 0x7d4, x3: 0x7c0, memory: {0x7d4: adaae215}}
    run: lr.w [x3], ->zero; c.movr x0, ->a1; sc.w.rl a0, [a1], ->a2; c.movr a2, ->u
    expect: {a1: 0x7d4, a2: 0, u: [0], memory: {0x7d4: c9e542de}}
  - name: LD.XOR, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x3cc53513781fe648, a2: -91, x0: 0x5c0, memory: {0x5c0: 4b44cfd05b91df5f}}
    run: c.movr x0, ->a0; ld.xor.aqrl [a0], a1, ->a2; c.movr a2, ->u
    expect: {a0: 0x5c0, a2: 0x5fdf915bd0cf444b, u: [0x5fdf915bd0cf444b], memory: {0x5c0: 03a2d0a848a41a63}}
  - name: LW.XOR, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x9044d1c17e26dfe0, a2: -91, x0: 0x79c, memory: {0x79c: b1c16e58}}
    run: c.movr x0, ->t; lw.xor.aqrl [t#1], a1, ->t; c.movr t#1, ->u
    expect: {t: [0x586ec1b1, 0x79c], u: [0x586ec1b1], memory: {0x79c: 511e4826}}
  - name: LW.AND, source 2
    given: {tpc: 0xfe, a0: 0x9e0, a1: -91, a2: -91, x0: 0x1c3a3eecddd60949, memory: {0x9e0: f6fc91d3}}
    run: c.movr x0, ->a1; lw.and.f [a0], a1, ->a2; c.movr a2, ->u
    expect: {a1: 0x1c3a3eecddd60949, a2: 0xffffffffd391fcf6, u: [0xffffffffd391fcf6], memory: {0x9e0: 400890d1}}
  - name: CASD, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0xcd6660735ef0a2ed, a2: 0xe77a3a6d221d9573, a3: -91, x0: 0x960, memory: {0x960: eda2f05e736066cd}}
    run: c.movr x0, ->a0; casd [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a0: 0x960, a3: 0xcd6660735ef0a2ed, u: [0xcd6660735ef0a2ed], memory: {0x960: 73951d226d3a7ae7}}
  - name: CASH, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xe47195270bf5a09a, a2: 0xf5d81fa510ed73f4, a3: -91, x0: 0x61e, memory: {0x61e: 9aa0}}
    run: c.movr x0, ->t; cash.aqrl [t#1], a1, a2, ->t; c.movr t#1, ->u
    expect: {t: [0xa09a, 0x61e], u: [0xa09a], memory: {0x61e: f473}}
  - name: CASW, source 2
    given: {tpc: 0xfe, a0: 0x8d8, a1: -91, a2: 0x53931b85bbab2818, a3: -91, x0: 0xbe4bd523b999ad7c, memory: {0x8d8: 7cad99b9}}
    run: c.movr x0, ->a1; casw [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a1: 0xbe4bd523b999ad7c, a3: 0xffffffffb999ad7c, u: [0xffffffffb999ad7c], memory: {0x8d8: 1828abbb}}
  - name: CASB, source 3
    given: {tpc: 0xfe, a0: 0x58f, a1: 0xb3c35453236f22dd, a2: -91, a3: -91, x0: 0xe70e020cd8c0e2c6, memory: {0x58f: dd}}
    run: c.movr x0, ->a2; casb.rl [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a2: 0xe70e020cd8c0e2c6, a3: 0xdd, u: [0xdd], memory: {0x58f: c6}}
  - name: HL.CASB, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x27b7ba98a94e62fb, a2: 0xd25c3e192ccbf6dd, a3: -91, x0: 0x6b5, memory: {0x6b5: fb}}
    run: c.movr x0, ->a0; hl.casb.f [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a0: 0x6b5, a3: 0xfb, u: [0xfb], memory: {0x6b5: dd}}
  - name: HL.CASD, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xa5cf63af9797c82, a2: 0xf295ea1c5a3d454d, a3: -91, x0: 0x7e8, memory: {0x7e8: 827c79f93af65c0a}}
    run: c.movr x0, ->t; hl.casd.rl [t#1], a1, a2, ->t; c.movr t#1, ->u
    expect: {t: [0xa5cf63af9797c82, 0x7e8], u: [0xa5cf63af9797c82], memory: {0x7e8: 4d453d5a1cea95f2}}
  - name: HL.CASW, source 2
    given: {tpc: 0xfe, a0: 0xa14, a1: -91, a2: 0x8505a157f2d25ab1, a3: -91, x0: 0xeca558d85e967610, memory: {0xa14: 1076965e}}
    run: c.movr x0, ->a1; hl.casw [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a1: 0xeca558d85e967610, a3: 0x5e967610, u: [0x5e967610], memory: {0xa14: b15ad2f2}}
  - name: HL.CASW, source 3
    given: {tpc: 0xfe, a0: 0x600, a1: 0x3a3298b35220a7e1, a2: -91, a3: -91, x0: 0xc44ed44fc5b3fb95, memory: {0x600: e1a72052}}
    run: c.movr x0, ->a2; hl.casw.aqrl [a0], a1, a2, ->a3; c.movr a3, ->u
    expect: {a2: 0xc44ed44fc5b3fb95, a3: 0x5220a7e1, u: [0x5220a7e1], memory: {0x600: 95fbb3c5}}
  - name: SD.SMAX, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x734faaa1f7d88c88, x0: 0x680, memory: {0x680: 3a8fe02575b38744}}
    run: c.movr x0, ->a0; sd.smax [a0], a1
    expect: {a0: 0x680, memory: {0x680: 888cd8f7a1aa4f73}}
  - name: SD.UMAX, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x596769684912109a, x0: 0x5b0, memory: {0x5b0: 9cfaf7f811606848}}
    run: c.movr x0, ->t; sd.umax [t#1], a1
    expect: {t: [0x5b0], memory: {0x5b0: 9a10124968696759}}
  - name: SD.OR, source 2
    given: {tpc: 0xfe, a0: 0x8b0, a1: -91, x0: 0xfc698b171d41311f, memory: {0x8b0: b91e2361a8e99624}}
    run: c.movr x0, ->a1; sd.or [a0], a1
    expect: {a1: 0xfc698b171d41311f, memory: {0x8b0: bf3f637dbfebfffc}}
  - name: DMA, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x8d8, x0: 0x5c3, memory: {0x5c1: 93a971628cd5b74c 0387960869ced9bc feb09d83f31550ce 2e767e70397c37ea 3772dd9bfa9cb337 fd9e7673b7a93019 330d3a5ff35285cc 4fbb3746c87568a8 0308dbb5}}
    run: c.movr x0, ->a0; dma [a0], a1
    expect: {a0: 0x5c3, memory: {0x8d8: 71628cd5b74c0387 960869ced9bcfeb0 9d83f31550ce2e76 7e70397c37ea3772 dd9bfa9cb337fd9e 7673b7a93019330d 3a5ff35285cc4fbb 3746c87568a80308}}
  - name: DMA, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x8fe, x0: 0x650, memory: {0x64e: ce5adb906289eccf e5fa315db378774d 6489cb0b39650a53 fc11a722cdf11eea 6791a33e9daa8ca3 c1be6fddd370c0b9 24f67ea91cafdce8 ac561fabce8f30b1 b1d8c19d}}
    run: c.movr x0, ->t; dma [t#1], a1
    expect: {t: [0x650], memory: {0x8fe: db906289eccfe5fa 315db378774d6489 cb0b39650a53fc11 a722cdf11eea6791 a33e9daa8ca3c1be 6fddd370c0b924f6 7ea91cafdce8ac56 1fabce8f30b1b1d8}}
  - name: DMA, source 2
    given: {tpc: 0xfe, a0: 0x602, a1: -91, x0: 0xaeb, memory: {0x600: 2dfa6c176cf00527 a56d111244096fb5 c12db635e2b827b6 4d9cb8de2ed44f28 1f01aebcb04bf070 8ebf633e9635118a d79f347361dba8f3 5ece79cb4d6dfc6d 1888c64e}}
    run: c.movr x0, ->a1; dma [a0], a1
    expect: {a1: 0xaeb, memory: {0xaeb: 6c176cf00527a56d 111244096fb5c12d b635e2b827b64d9c b8de2ed44f281f01 aebcb04bf0708ebf 633e9635118ad79f 347361dba8f35ece 79cb4d6dfc6d1888}}
  - name: HL.MISUB, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0xa6caf76741e2ca2a, a2: -91, x0: 0x3d21cbc1bc9071a6}
    run: c.movr x0, ->a0; hl.misub a0, a1, 0x5aa29, ->a2; c.movr a2, ->u
    expect: {a0: 0x3d21cbc1bc9071a6, a2: 0xe9515109a22c2cec, u: [0xe9515109a22c2cec]}
  - name: HL.BFI, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xee6fcf32a9be0e2e, a2: -91, x0: 0x304dada96e9cac1f}
    run: c.movr x0, ->t; hl.bfi t#1, a1, 10, 31, ->t; c.movr t#1, ->u
    expect: {t: [0x304dada9f838b81f, 0x304dada96e9cac1f], u: [0x304dada9f838b81f]}
  - name: HL.BFI, source 2
    given: {tpc: 0xfe, a0: 0xafc2c2f7a2e89c07, a1: -91, a2: -91, x0: 0xe114aa7d2b9e7ca7}
    run: c.movr x0, ->a1; hl.bfi a0, a1, 41, 55, ->a2; c.movr a2, ->u
    expect: {a1: 0xe114aa7d2b9e7ca7, a2: 0xaff94ef7a2e89c07, u: [0xaff94ef7a2e89c07]}
  - name: CMP.EQ, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0xc5a546e548c8c872, a2: -91, x0: 0x48c8c872}
    run: c.movr x0, ->a0; cmp.eq a0, a1.sw, ->a2; c.movr a2, ->u
    expect: {a0: 0x48c8c872, a2: 1, u: [1]}
  - name: CMP.GEU, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xf46be73b8c739c9c, a2: -91, x0: 0xf46be73b8c739c9b}
    run: c.movr x0, ->t; cmp.geu t#1, a1.alias3, ->t; c.movr t#1, ->u
    expect: {t: [0, 0xf46be73b8c739c9b], u: [0]}
  - name: CMP.GE, source 2
    given: {tpc: 0xfe, a0: 0xffffffffffc0c2e3, a1: -91, a2: -91, x0: 0x875b5069ffc0c2e3}
    run: c.movr x0, ->a1; cmp.ge a0, a1.sw, ->a2; c.movr a2, ->u
    expect: {a1: 0x875b5069ffc0c2e3, a2: 1, u: [1]}
  - name: CMP.GEI, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xfffffffffffff8ce}
    run: c.movr x0, ->a0; cmp.gei a0, -0x731, ->a1; c.movr a1, ->u
    expect: {a0: 0xfffffffffffff8ce, a1: 0, u: [0]}
  - name: CMP.EQI, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xfffffffffffffdfe}
    run: c.movr x0, ->t; cmp.eqi t#1, -0x202, ->t; c.movr t#1, ->u
    expect: {t: [1, 0xfffffffffffffdfe], u: [1]}
  - name: HL.CMP.ANDI, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xffffffffffb92f6e}
    run: c.movr x0, ->a0; hl.cmp.andi a0, 0x46d091, ->a1; c.movr a1, ->u
    expect: {a0: 0xffffffffffb92f6e, a1: 0, u: [0]}
  - name: HL.CMP.LTUI, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x332c07}
    run: c.movr x0, ->t; hl.cmp.ltui t#1, 0x332c08, ->t; c.movr t#1, ->u
    expect: {t: [1, 0x332c07], u: [1]}
  - name: SETC.EQ, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x8ddecaf6f1f7dad6, x0: 0x8ddecaf6f1f7dad5}
    run: BSTART COND, 64; c.movr x0, ->a0; setc.eq a0, a1; BSTOP
    expect: {a0: 0x8ddecaf6f1f7dad5}
  - name: SETC.NE, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xd364aeb23198a368, x0: 0x3198a368}
    run: BSTART COND, 64; c.movr x0, ->t; setc.ne t#1, a1.sw; BSTOP
    expect: {t: [0x3198a368]}
  - name: SETC.OR, source 2
    given: {tpc: 0xfe, a1: -91, x0: 0x61e941314e13a774}
    run: BSTART COND, 64; c.movr x0, ->a1; setc.or a0, a1.uw; BSTOP
    expect: {tpc: 0x17e, a1: 0x61e941314e13a774}
  - name: SETC.LTI, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0x7f60000000}
    run: BSTART COND, 64; c.movr x0, ->a0; setc.lti a0, 0x3fb<<29; BSTOP
    expect: {a0: 0x7f60000000}
  - name: SETC.LTUI, through T
    given: {tpc: 0xfe, a0: -91, x0: 0xd98000000}
    run: BSTART COND, 64; c.movr x0, ->t; setc.ltui t#1, 0x1b3<<27; BSTOP
    expect: {t: [0xd98000000]}
  - name: HL.SETC.GEUI, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0x30e17b80}
    run: BSTART COND, 64; c.movr x0, ->a0; hl.setc.geui a0, 0xc385ee<<6; BSTOP
    expect: {tpc: 0x17e, a0: 0x30e17b80}
  - name: HL.SETC.EQI, through T
    given: {tpc: 0xfe, a0: -91, x0: 0xffffc8987a000000}
    run: BSTART COND, 64; c.movr x0, ->t; hl.setc.eqi t#1, -0x1bb3c3<<25; BSTOP
    expect: {tpc: 0x17e, t: [0xffffc8987a000000]}
  - name: C.CMP.EQI, source 1
    given: {t: [6]}
    run: c.cmp.eqi t#1, 6, ->t; c.movr t#1, ->u
    expect: {t: [1, 6], u: [1]}
  - name: C.CMP.EQI, through T
    given: {t: [-7]}
    run: c.cmp.eqi t#1, -7, ->t; c.movr t#1, ->u
    expect: {t: [1, -7], u: [1]}
  - name: C.SETC.NE, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x340ba686afaef449, x0: 0x340ba686afaef448}
    run: BSTART COND, 64; c.movr x0, ->a0; c.setc.ne a0, a1; BSTOP
    expect: {tpc: 0x17e, a0: 0x340ba686afaef448}
  - name: C.SETC.NE, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x1892fe70aaf0e90a, x0: 0x1892fe70aaf0e909}
    run: BSTART COND, 64; c.movr x0, ->t; c.setc.ne t#1, a1; BSTOP
    expect: {tpc: 0x17e, t: [0x1892fe70aaf0e909]}
  - name: C.SETC.EQ, source 2
    given: {tpc: 0xfe, a0: 0x896aefdb06574b06, a1: -91, x0: 0x896aefdb06574b07}
    run: BSTART COND, 64; c.movr x0, ->a1; c.setc.eq a0, a1; BSTOP
    expect: {a1: 0x896aefdb06574b07}
  - name: FGES, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x40489a350b7861dd, a2: -91, x0: 0x3fe8e87fa78d1319}
    run: c.movr x0, ->a0; fges.fd a0, a1, ->a2; c.movr a2, ->u
    expect: {a0: 0x3fe8e87fa78d1319, a2: 0, u: [0]}
- rule: A source has what the instruction before it wrote, and the next instruction sees the result
  tags: [numeric-profile]
  cases:
  - name: FADD, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x402e042590301985, a2: -91, x0: 0xbfe9eaa07b4b46c5}
    run: c.movr x0, ->t; fadd.fd t#1, a1, ->t; c.movr t#1, ->u
    expect: {t: [0x402c657b887b6519, 0xbfe9eaa07b4b46c5], u: [0x402c657b887b6519], flags: inexact}
- rule: A source has what the instruction before it wrote, and the next instruction sees the result
  cases:
  - name: FLTS, source 2
    given: {tpc: 0xfe, a0: 0xbfec1d4e9084c0ce, a1: -91, a2: -91, x0: 0x3fef5fc631fba2f3}
    run: c.movr x0, ->a1; flts.fd a0, a1, ->a2; c.movr a2, ->u
    expect: {a1: 0x3fef5fc631fba2f3, a2: 1, u: [1]}
- rule: A source has what the instruction before it wrote, and the next instruction sees the result
  tags: [numeric-profile]
  given: {tpc: 0xfe}
  cases:
  - name: FNMADD, source 1
    given: {a0: -91, a1: 0x3f4fdcb6, a2: 0x3fd77cd8, a3: -91, x0: 0xc2697e52}
    run: c.movr x0, ->a0; fnmadd.fs a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a0: 0xc2697e52, a3: 0x4236da8c, u: [0x4236da8c], flags: inexact}
  - name: FNMSUB, through T
    given: {a0: -91, a1: 0xbff0956345bdc291, a2: 0xbff81670c224a389, a3: -91, x0: 0x3ffe38bdbcaa6e6a}
    run: c.movr x0, ->t; fnmsub.fd t#1, a1, a2, ->t; c.movr t#1, ->u
    expect: {t: [0x3fdcf1e3910f7592, 0x3ffe38bdbcaa6e6a], u: [0x3fdcf1e3910f7592], flags: inexact}
  - name: FNMSUB, source 2
    given: {a0: 0xc27d0ee0, a1: -91, a2: 0xc0a96a7a, a3: -91, x0: 0x3f16db0e}
    run: c.movr x0, ->a1; fnmsub.fs a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a1: 0x3f16db0e, a3: 0x41ffe3e3, u: [0x41ffe3e3], flags: inexact}
  - name: FMADD, source 3
    given: {a0: 0xc02dad445959cfc9, a1: 0xc00e232510f202bd, a2: -91, a3: -91, x0: 0x40437d3ca741ec81}
    run: c.movr x0, ->a2; fmadd.fd a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a2: 0x40437d3ca741ec81, a3: 0x4057b8224eeaf9f2, u: [0x4057b8224eeaf9f2], flags: inexact}
  - name: FEXP, source 1
    given: {a0: -91, a1: -91, x0: 0x7ff0000000000000}
    run: c.movr x0, ->a0; fexp.fd a0, ->a1; c.movr a1, ->u
    expect: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000000, u: [0x7ff0000000000000]}
  - name: FCVTP, through T
    given: {a0: -91, a1: -91, x0: 0xc02c820a274597b7}
    run: c.movr x0, ->t; fcvtp.fd2sh t#1, ->t; c.movr t#1, ->u
    expect: {t: [-14, 0xc02c820a274597b7], u: [-14], flags: inexact}
- rule: A source has what the instruction before it wrote, and the next instruction sees the result
  cases:
  - name: ADDTPC, source 1
    given: {a0: -91}
    run: addtpc -0x360dc, ->a0; c.movr a0, ->u
    expect: {a0: 0xffffffffc9f24100, u: [0xffffffffc9f24100]}
  - name: ADDTPC, through T
    given: {a0: -91}
    run: addtpc 0x6b8b0, ->t; c.movr t#1, ->u
    expect: {t: [0x6b8b0100], u: [0x6b8b0100]}
  - name: HL.ADDTPC, source 1
    given: {a0: -91}
    run: hl.addtpc 0x142016b7, ->a0; c.movr a0, ->u
    expect: {a0: 0x142016b7100, u: [0x142016b7100]}
  - name: HL.ADDTPC, through T
    given: {a0: -91}
    run: hl.addtpc 0xcac7787, ->t; c.movr t#1, ->u
    expect: {t: [0xcac7787100], u: [0xcac7787100]}
  - name: LD, source 1
    given: {tpc: 0xfe, a0: -91, a1: 2, a2: -91, x0: 0x906, memory: {0x908: 53390d364bea244c}}
    run: c.movr x0, ->a0; ld [a0, a1], ->a2; c.movr a2, ->u
    expect: {a0: 0x906, a2: 0x4c24ea4b360d3953, u: [0x4c24ea4b360d3953]}
  - name: LBU, through T
    given: {tpc: 0xfe, a0: -91, a1: -2, a2: -91, x0: 0x5ff, memory: {0x5fd: 09}}
    run: c.movr x0, ->t; lbu [t#1, a1], ->t; c.movr t#1, ->u
    expect: {t: [9, 0x5ff], u: [9]}
  - name: LWU, source 2
    given: {tpc: 0xfe, a0: 0x731, a1: -91, a2: -91, x0: -5, memory: {0x72c: c1cf9480}}
    run: c.movr x0, ->a1; lwu [a0, a1], ->a2; c.movr a2, ->u
    expect: {a1: -5, a2: 0x8094cfc1, u: [0x8094cfc1]}
  - name: LHUI.U, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x944, memory: {0x938: 5be6}}
    run: c.movr x0, ->a0; lhui.u [a0, -12], ->a1; c.movr a1, ->u
    expect: {a0: 0x944, a1: 0xe65b, u: [0xe65b]}
  - name: LHUI.U, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x860, memory: {0x86a: 7bb0}}
    run: c.movr x0, ->t; lhui.u [t#1, 10], ->t; c.movr t#1, ->u
    expect: {t: [0xb07b, 0x860], u: [0xb07b]}
  - name: LH.PCR, source 1
    given: {a0: -91, memory: {0x448: 9926}}
    run: lh.pcr [210], ->a0; c.movr a0, ->u
    expect: {a0: 0x2699, u: [0x2699]}
  - name: LD.PCR, through T
    given: {a0: -91, memory: {0x920: 9b36a3d8d05076bf}}
    run: ld.pcr [0x208], ->t; c.movr t#1, ->u
    expect: {t: [0xbf7650d0d8a3369b], u: [0xbf7650d0d8a3369b]}
  - name: HL.LHI, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xa02, memory: {0x9fa: 299c}}
    run: c.movr x0, ->a0; hl.lhi [a0, -4], ->a1; c.movr a1, ->u
    expect: {a0: 0xa02, a1: 0xffffffffffff9c29, u: [0xffffffffffff9c29]}
  - name: HL.LDI, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x728, memory: {0x740: 3160c29552fe56ff}}
    run: c.movr x0, ->t; hl.ldi [t#1, 3], ->t; c.movr t#1, ->u
    expect: {t: [0xff56fe5295c26031, 0x728], u: [0xff56fe5295c26031]}
  - name: HL.LW.PCR, source 1
    given: {a0: -91, memory: {0x4dc: b13ad29d}}
    run: hl.lw.pcr [247], ->a0; c.movr a0, ->u
    expect: {a0: 0xffffffff9dd23ab1, u: [0xffffffff9dd23ab1]}
  - name: HL.LWU.PCR, through T
    given: {a0: -91, memory: {0x7c0: b585652c}}
    run: hl.lwu.pcr [0x1b0], ->t; c.movr t#1, ->u
    expect: {t: [0x2c6585b5], u: [0x2c6585b5]}
  - name: HL.LH.PR, source 1
    given: {tpc: 0xfe, a0: -91, a1: -15, a2: -91, a3: -91, x0: 0x661, memory: {0x652: 7b71}}
    run: c.movr x0, ->a0; hl.lh.pr [a0, a1], ->a2, a3; c.movr a3, ->u; c.movr a2, ->u
    expect: {a0: 0x661, a2: 0x717b, a3: 0x652, u: [0x717b, 0x652]}
  - name: HL.LWUP, through T
    given: {tpc: 0xfe, a0: -91, a1: 15, a2: -91, a3: -91, x0: 0xa25, memory: {0xa34: 75a42135c754d9e3}}
    run: c.movr x0, ->t; hl.lwup [t#1, a1], ->t, t; c.movr t#1, ->u; c.movr t#2, ->u
    expect: {t: [0xe3d954c7, 0x3521a475, 0xa25], u: [0x3521a475, 0xe3d954c7]}
  - name: HL.LD.PR, source 2
    given: {tpc: 0xfe, a0: 0x82f, a1: -91, a2: -91, a3: -91, x0: -15, memory: {0x820: 75b0bfd2f0de5d09}}
    run: c.movr x0, ->a1; hl.ld.pr [a0, a1], ->a2, a3; c.movr a3, ->u; c.movr a2, ->u
    expect: {a1: -15, a2: 0x95ddef0d2bfb075, a3: 0x820, u: [0x95ddef0d2bfb075, 0x820]}
  - name: HL.LHUIP.U, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, a2: -91, x0: 0x5e3, memory: {0x5e4: 61a85bbb}}
    run: c.movr x0, ->a0; hl.lhuip.u [a0, 1], ->a1, a2; c.movr a2, ->u; c.movr a1, ->u
    expect: {a0: 0x5e3, a1: 0xa861, a2: 0xbb5b, u: [0xa861, 0xbb5b]}
  - name: HL.LHUIP.U, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, a2: -91, x0: 0x8a7, memory: {0x8a6: 853a1dd2}}
    run: c.movr x0, ->t; hl.lhuip.u [t#1, -1], ->t, t; c.movr t#1, ->u; c.movr t#2, ->u
    expect: {t: [0xd21d, 0x3a85, 0x8a7], u: [0x3a85, 0xd21d]}
  - name: C.LDI, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0x458, memory: {0x448: 2bad78904ead1925}}
    run: c.movr x0, ->a0; c.ldi [a0, -2], ->t; c.movr t#1, ->u
    expect: {a0: 0x458, t: [0x2519ad4e9078ad2b], u: [0x2519ad4e9078ad2b]}
  - name: C.LWI, through T
    given: {tpc: 0xfe, a0: -91, x0: 0x460, memory: {0x47c: 410f3441}}
    run: c.movr x0, ->t; c.lwi [t#1, 7], ->t; c.movr t#1, ->u
    expect: {t: [0x41340f41, 0x460], u: [0x41340f41]}
  - name: PRF, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x1785116b673a31c7, x0: 0x146c9af3d589fb73}
    run: c.movr x0, ->a0; prf [a0, a1<<13], unused=21
    expect: {a0: 0x146c9af3d589fb73}
  - name: PRF, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x90bfdcab98ad576c, x0: 0xc94c571afa0489b1}
    run: c.movr x0, ->t; prf [t#1, a1<<16], unused=4
    expect: {t: [0xc94c571afa0489b1]}
  - name: PRF, source 2
    given: {tpc: 0xfe, a0: 0xb702da8ba6e879da, a1: -91, x0: 0x6b04201d60ffd3d8}
    run: c.movr x0, ->a1; prf [a0, a1.neg<<31], unused=22
    expect: {a1: 0x6b04201d60ffd3d8}
  - name: HL.PRF, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x4c506026ab3af434, x0: 0x92c6a60fac4b6dea}
    run: c.movr x0, ->a0; hl.prf.l3 [a0, a1.uw]
    expect: {a0: 0x92c6a60fac4b6dea}
  - name: HL.PRF, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xc765e14cb033c392, x0: 0xa0249518c96e34b6}
    run: c.movr x0, ->t; hl.prf.l3 [t#1, a1<<16]
    expect: {t: [0xa0249518c96e34b6]}
  - name: HL.PRF, source 2
    given: {tpc: 0xfe, a0: 0x3377416ec3577a02, a1: -91, x0: 0x126085045100ddb2}
    run: c.movr x0, ->a1; hl.prf.l1 [a0, a1.sw<<25]
    expect: {a1: 0x126085045100ddb2}
  - name: HL.PRF.A, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x94db77dbd0f2976b, a2: -91, x0: 0xf7bc88bd92c42a5e}
    run: c.movr x0, ->a0; hl.prf.a.l1 [a0, a1.uw<<1], ->a2; c.movr a2, ->u
    expect: {a0: 0xf7bc88bd92c42a5e, a2: 0xf7bc88bf34a95934, u: [0xf7bc88bf34a95934]}
  - name: HL.PRF.A, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x880ec087b87fe3d4, a2: -91, x0: 0x637dff4a32a85f9e}
    run: c.movr x0, ->t; hl.prf.a.l2 [t#1, a1<<23], ->t; c.movr t#1, ->u
    expect: {t: [0xa75a3f3c1ca85f9e, 0x637dff4a32a85f9e], u: [0xa75a3f3c1ca85f9e]}
  - name: HL.PRF.A, source 2
    given: {tpc: 0xfe, a0: 0x8a3be8fd24b96f6c, a1: -91, a2: -91, x0: 0xc7297a038cdb4a1e}
    run: c.movr x0, ->a1; hl.prf.a.l1 [a0, a1.neg<<30], ->a2; c.movr a2, ->u
    expect: {a1: 0xc7297a038cdb4a1e, a2: 0xa7051675a4b96f6c, u: [0xa7051675a4b96f6c]}
  - name: PRFI.U, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0x1d4c3e8a9c546863}
    run: c.movr x0, ->a0; prfi.u [a0, -0x59a], unused=3
    expect: {a0: 0x1d4c3e8a9c546863}
  - name: PRFI.U, through T
    given: {tpc: 0xfe, a0: -91, x0: 0xcf75d46f522a97f6}
    run: c.movr x0, ->t; prfi.u [t#1, 0x590], unused=29
    expect: {t: [0xcf75d46f522a97f6]}
  - name: HL.PRFI.U, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0xccf34453650583d}
    run: c.movr x0, ->a0; hl.prfi.u.l2 [a0, -0xc7ac]
    expect: {a0: 0xccf34453650583d}
  - name: HL.PRFI.U, through T
    given: {tpc: 0xfe, a0: -91, x0: 0x3996d330a1e28c56}
    run: c.movr x0, ->t; hl.prfi.u.l1 [t#1, 0x3204]
    expect: {t: [0x3996d330a1e28c56]}
  - name: HL.PRFI.UA, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xfcfb7f3b421a28a7}
    run: c.movr x0, ->a0; hl.prfi.ua.l1 [a0, 0xe09e], ->a1; c.movr a1, ->u
    expect: {a0: 0xfcfb7f3b421a28a7, a1: 0xfcfb7f3b421b0945, u: [0xfcfb7f3b421b0945]}
  - name: HL.PRFI.UA, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x3924d2f4946abbd0}
    run: c.movr x0, ->t; hl.prfi.ua.l2 [t#1, -0xd9fb], ->t; c.movr t#1, ->u
    expect: {t: [0x3924d2f49469e1d5, 0x3924d2f4946abbd0], u: [0x3924d2f49469e1d5]}
  - name: C.MOVR, source 1
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0xbf55b41b61efa9ff}
    run: c.movr x0, ->a0; c.movr a0, ->a1; c.movr a1, ->u
    expect: {a0: 0xbf55b41b61efa9ff, a1: 0xbf55b41b61efa9ff, u: [0xbf55b41b61efa9ff]}
  - name: C.MOVR, through T
    given: {tpc: 0xfe, a0: -91, a1: -91, x0: 0x15a584cd2b0a7de8}
    run: c.movr x0, ->t; c.movr t#1, ->t; c.movr t#1, ->u
    expect: {t: [0x15a584cd2b0a7de8, 0x15a584cd2b0a7de8], u: [0x15a584cd2b0a7de8]}
  - name: C.MOVI, source 1
    given: {a0: -91}
    run: c.movi 10, ->a0; c.movr a0, ->u
    expect: {a0: 10, u: [10]}
  - name: C.MOVI, through T
    given: {a0: -91}
    run: c.movi -3, ->t; c.movr t#1, ->u
    expect: {t: [-3], u: [-3]}
  - name: LUI, source 1
    given: {a0: -91}
    run: lui -0x153b8, ->a0; c.movr a0, ->u
    expect: {a0: 0xffffffffeac48000, u: [0xffffffffeac48000]}
  - name: LUI, through T
    given: {a0: -91}
    run: lui -0x1dbd4, ->t; c.movr t#1, ->u
    expect: {t: [0xffffffffe242c000], u: [0xffffffffe242c000]}
  - name: HL.LUI, source 1
    given: {a0: -91}
    run: hl.lui 0x5d8eec66, ->a0; c.movr a0, ->u
    expect: {a0: 0x5d8eec6600000000, u: [0x5d8eec6600000000]}
  - name: HL.LUI, through T
    given: {a0: -91}
    run: hl.lui 0xeccc3f36, ->t; c.movr t#1, ->u
    expect: {t: [0xeccc3f3600000000], u: [0xeccc3f3600000000]}
  - name: HL.REMU, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x46f22099c3d53028, a2: -91, a3: -91, x0: 0x859faacb80f8d737}
    run: c.movr x0, ->a0; hl.remu a0, a1, ->a2, a3; c.movr a3, ->u; c.movr a2, ->u
    expect: {a0: 0x859faacb80f8d737, a2: 0x3ead8a31bd23a70f, a3: 1, u: [0x3ead8a31bd23a70f, 1]}
  - name: HL.REMW, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xde1beec26c700b52, a2: -91, a3: -91, x0: 0xf6c31cecec002de2}
    run: c.movr x0, ->t; hl.remw t#1, a1, ->t, t; c.movr t#1, ->u; c.movr t#2, ->u
    expect: {t: [0, 0xffffffffec002de2, 0xf6c31cecec002de2], u: [0xffffffffec002de2, 0]}
  - name: HL.CCAT, source 2
    given: {tpc: 0xfe, a0: 0x62ad47d14b8d9f55, a1: -91, a2: -91, a3: -91, x0: 0x21ac4cae6dc086c9}
    run: c.movr x0, ->a1; hl.ccat a0, a1, 124, ->a2, a3; c.movr a3, ->u; c.movr a2, ->u
    expect: {a1: 0x21ac4cae6dc086c9, a2: 6, a3: 0, u: [6, 0]}
  - name: MADDW, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x93c5cf8fae952872, a2: 0x1a17a619ffab0af4, a3: -91, x0: 0xa00770a1b2569283}
    run: c.movr x0, ->a0; maddw a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a0: 0xa00770a1b2569283, a3: 0x415bc14a, u: [0x415bc14a]}
  - name: MADDW, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x838bdf9a713af7eb, a2: 0xed5e25d6552e28ae, a3: -91, x0: 0x4e7d89902a4e620c}
    run: c.movr x0, ->t; maddw t#1, a1, a2, ->t; c.movr t#1, ->u
    expect: {t: [0x4e73bdb2, 0x4e7d89902a4e620c], u: [0x4e73bdb2]}
  - name: MADDW, source 2
    given: {tpc: 0xfe, a0: 0xae14eba01820bc93, a1: -91, a2: 0xdfbb98ef1da3853a, a3: -91, x0: 0x13f56b19ee1b7dcc}
    run: c.movr x0, ->a1; maddw a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a1: 0x13f56b19ee1b7dcc, a3: 0xffffffffe14e915e, u: [0xffffffffe14e915e]}
  - name: MADDW, source 3
    given: {tpc: 0xfe, a0: 0xb2aeb375861ba722, a1: 0x2d7f697f4354140d, a2: -91, a3: -91, x0: 0xb4f6f92671be70ac}
    run: c.movr x0, ->a2; maddw a0, a1, a2, ->a3; c.movr a3, ->u
    expect: {a2: 0xb4f6f92671be70ac, a3: 0x275c9566, u: [0x275c9566]}
  - name: HL.MADDW, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0xa55aaef03fad5008, a2: 0x2ae5220668724194, a3: -91, a4: -91, x0: 0xdc36249548733b48}
    run: c.movr x0, ->a0; hl.maddw a0, a1, a2, ->a3, a4; c.movr a4, ->u; c.movr a3, ->u
    expect: {a0: 0xdc36249548733b48, a3: 0x763a9bd4, a4: 0x1205681c, u: [0x763a9bd4, 0x1205681c]}
  - name: HL.MADD, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x9af14a9479b9820c, a2: 0xb46729703e769b52, a3: -91, a4: -91, x0: 0x8f44d9a514d7a90c}
    run: c.movr x0, ->t; hl.madd t#1, a1, a2, ->t, t; c.movr t#1, ->u; c.movr t#2, ->u
    expect: {t: [0x2c805041a338177d, 0x7124637292169fe2, 0x8f44d9a514d7a90c], u: [0x7124637292169fe2, 0x2c805041a338177d]}
  - name: HL.MADD, source 2
    given: {tpc: 0xfe, a0: 0x3d809f1cfa33681a, a1: -91, a2: 0x2aa5fb21c4ca3ee6, a3: -91, a4: -91, x0: 0x6cb9d439384b32f3}
    run: c.movr x0, ->a1; hl.madd a0, a1, a2, ->a3, a4; c.movr a4, ->u; c.movr a3, ->u
    expect: {a1: 0x6cb9d439384b32f3, a3: 0x197aee207d892394, a4: 0x1a1ee80f786c1f72, u: [0x197aee207d892394, 0x1a1ee80f786c1f72]}
  - name: HL.MADD, source 3
    given: {tpc: 0xfe, a0: 0x269b0eb41efd71b, a1: 0x64ca06a4fbec00d8, a2: -91, a3: -91, a4: -91, x0: 0x78106c0adafb3cb3}
    run: c.movr x0, ->a2; hl.madd a0, a1, a2, ->a3, a4; c.movr a4, ->u; c.movr a3, ->u
    expect: {a2: 0x78106c0adafb3cb3, a3: 0x67c312d8433cbb7b, a4: 0xf33091879e6b70, u: [0x67c312d8433cbb7b, 0xf33091879e6b70]}
  - name: CSEL, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x5a7b6df9f806d9a1, a2: 0x5e57e49fde7a57cc, a3: -91, x0: 0x75bfc820437c9d8c}
    run: c.movr x0, ->a0; csel a0, a1, a2.alias1, ->a3; c.movr a3, ->u
    expect: {a0: 0x75bfc820437c9d8c, a3: 0x5a7b6df9f806d9a1, u: [0x5a7b6df9f806d9a1]}
  - name: CSEL, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x3b4fd13f41297f12, a2: 0x870ac5f845a3423b, a3: -91, x0: 0xc20628b6def839e1}
    run: c.movr x0, ->t; csel t#1, a1, a2.alias2, ->t; c.movr t#1, ->u
    expect: {t: [0x3b4fd13f41297f12, 0xc20628b6def839e1], u: [0x3b4fd13f41297f12]}
  - name: CSEL, source 2
    given: {tpc: 0xfe, a0: 0x5d1988959c8557b5, a1: -91, a2: 0x20dca44ae435c67d, a3: -91, x0: 0x8bfbd1650f9448c2}
    run: c.movr x0, ->a1; csel a0, a1, a2.neg, ->a3; c.movr a3, ->u
    expect: {a1: 0x8bfbd1650f9448c2, a3: 0x8bfbd1650f9448c2, u: [0x8bfbd1650f9448c2]}
  - name: CSEL, source 3
    given: {tpc: 0xfe, a0: 0xc9fc66445549e3ee, a1: 0x2fd1fa6273d02d99, a2: -91, a3: -91, x0: 0x1b6183bee74c56b}
    run: c.movr x0, ->a2; csel a0, a1, a2.alias2, ->a3; c.movr a3, ->u
    expect: {a2: 0x1b6183bee74c56b, a3: 0x2fd1fa6273d02d99, u: [0x2fd1fa6273d02d99]}
  - name: C.SRLI, source 1
    given: {t: [0x90556b4fb2bd7bb7]}
    run: c.srli t#1, 3, ->t; c.movr t#1, ->u
    expect: {t: [0x120aad69f657af76, 0x90556b4fb2bd7bb7], u: [0x120aad69f657af76]}
  - name: C.SRLI, through T
    given: {t: [0x81e3a857009a8abe]}
    run: c.srli t#1, 21, ->t; c.movr t#1, ->u
    expect: {t: [0x40f1d42b804, 0x81e3a857009a8abe], u: [0x40f1d42b804]}
  - name: SW.U, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x860, a2: -8, x0: 0x19f597f32cb4754c, memory: {0x858: 87377e26}}
    run: c.movr x0, ->a0; sw.u a0, [a1, a2]
    expect: {a0: 0x19f597f32cb4754c, memory: {0x858: 4c75b42c}}
  - name: SD.U, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x725, a2: -5, x0: 0xb0bf0e11b9c3d3d8, memory: {0x720: 950ad433ba0ffa66}}
    run: c.movr x0, ->t; sd.u t#1, [a1, a2]
    expect: {t: [0xb0bf0e11b9c3d3d8], memory: {0x720: d8d3c3b9110ebfb0}}
  - name: SH, source 2
    given: {tpc: 0xfe, a0: 0x85309ae7e432fc15, a1: -91, a2: -10, x0: 0x6de, memory: {0x6ca: 3305}}
    run: c.movr x0, ->a1; sh a0, [a1, a2<<1]
    expect: {a1: 0x6de, memory: {0x6ca: 15fc}}
  - name: SH.U, source 3
    given: {tpc: 0xfe, a0: 0x24350c85cb82bda3, a1: 0xa14, a2: -91, x0: 4, memory: {0xa18: f10d}}
    run: c.movr x0, ->a2; sh.u a0, [a1, a2]
    expect: {a2: 4, memory: {0xa18: a3bd}}
  - name: SBI, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x7c0, x0: 0xb0c9654dfa799ec4, memory: {0x7c9: 61}}
    run: c.movr x0, ->a0; sbi a0, [a1, 9]
    expect: {a0: 0xb0c9654dfa799ec4, memory: {0x7c9: c4}}
  - name: SBI, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x560, x0: 0xe9de4954e7c61fce, memory: {0x559: 95}}
    run: c.movr x0, ->t; sbi t#1, [a1, -7]
    expect: {t: [0xe9de4954e7c61fce], memory: {0x559: ce}}
  - name: SWI.U, source 2
    given: {tpc: 0xfe, a0: 0x5b31ca991de637a6, a1: -91, x0: 0x530, memory: {0x52c: c79206a1}}
    run: c.movr x0, ->a1; swi.u a0, [a1, -4]
    expect: {a1: 0x530, memory: {0x52c: a637e61d}}
  - name: SB.PCR, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0x64239a88d78d36ac, memory: {0x530: e3}}
    run: c.movr x0, ->a0; sb.pcr a0, [0x10c]
    expect: {a0: 0x64239a88d78d36ac, memory: {0x530: ac}}
  - name: SD.PCR, through T
    given: {tpc: 0xfe, a0: -91, x0: 0x1c8da93c4064facc, memory: {0x740: 6b0404e0acb82dbc}}
    run: c.movr x0, ->t; sd.pcr t#1, [0x190]
    expect: {t: [0x1c8da93c4064facc], memory: {0x740: ccfa64403ca98d1c}}
  - name: HL.SHI, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x5e0, x0: 0x7eec69d43028b806, memory: {0x5ce: 756d}}
    run: c.movr x0, ->a0; hl.shi a0, [a1, -9]
    expect: {a0: 0x7eec69d43028b806, memory: {0x5ce: 06b8}}
  - name: HL.SBI, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x7fc, x0: 0x9b39cf3c59dd50b4, memory: {0x80b: 8d}}
    run: c.movr x0, ->t; hl.sbi t#1, [a1, 15]
    expect: {t: [0x9b39cf3c59dd50b4], memory: {0x80b: b4}}
  - name: HL.SWI, source 2
    given: {tpc: 0xfe, a0: 0xe891a9592448f795, a1: -91, x0: 0x9c8, memory: {0x9e8: f94ed8be}}
    run: c.movr x0, ->a1; hl.swi a0, [a1, 8]
    expect: {a1: 0x9c8, memory: {0x9e8: 95f74824}}
  - name: HL.SB.PCR, source 1
    given: {tpc: 0xfe, a0: -91, x0: 0xfce37e097e5eaffa, memory: {0x4c4: 9d}}
    run: c.movr x0, ->a0; hl.sb.pcr a0, [241]
    expect: {a0: 0xfce37e097e5eaffa, memory: {0x4c4: fa}}
  - name: HL.SD.PCR, through T
    given: {tpc: 0xfe, a0: -91, x0: 0xa188a95e649fc309, memory: {0x4b8: 57a1a5d74ba1efd3}}
    run: c.movr x0, ->t; hl.sd.pcr t#1, [238]
    expect: {t: [0xa188a95e649fc309], memory: {0x4b8: 09c39f645ea988a1}}
  - name: HL.SBP, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x27ffeb737a06edb6, a2: 0x886, a3: 3, x0: 0xcb0864a2cd24d404, memory: {0x889: b35b}}
    run: c.movr x0, ->a0; hl.sbp a0, a1, [a2, a3]
    expect: {a0: 0xcb0864a2cd24d404, memory: {0x889: 04b6}}
  - name: HL.SHP, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x5473c3c4278675f9, a2: 0x9a0, a3: 15, x0: 0xc5250e4595abddf0, memory: {0x9be: 87ccf501}}
    run: c.movr x0, ->t; hl.shp t#1, a1, [a2, a3<<1]
    expect: {t: [0xc5250e4595abddf0], memory: {0x9be: f0ddf975}}
  - name: HL.SBP, source 2
    given: {tpc: 0xfe, a0: 0xef3a0d3d13be4aa2, a1: -91, a2: 0x663, a3: -9, x0: 0x16f425862e2ae2b7, memory: {0x65a: a7f7}}
    run: c.movr x0, ->a1; hl.sbp a0, a1, [a2, a3]
    expect: {a1: 0x16f425862e2ae2b7, memory: {0x65a: a2b7}}
  - name: HL.SBP, source 3
    given: {tpc: 0xfe, a0: 0xbdfd0d7de333de2f, a1: 0xf0e6754690c45754, a2: -91, a3: 3, x0: 0x8ae, memory: {0x8b1: 5f65}}
    run: c.movr x0, ->a2; hl.sbp a0, a1, [a2, a3]
    expect: {a2: 0x8ae, memory: {0x8b1: 2f54}}
  - name: HL.SHP, source 4
    given: {tpc: 0xfe, a0: 0x465d248564652a68, a1: 0xe92d6f62b56cbd37, a2: 0xa7c, a3: -91, x0: -13, memory: {0xa62: c3d993cf}}
    run: c.movr x0, ->a3; hl.shp a0, a1, [a2, a3<<1]
    expect: {a3: -13, memory: {0xa62: 682a37bd}}
  - name: HL.SHIP.U, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0xd01193f7e1de6e60, a2: 0x883, x0: 0xa8379daac6cb8524, memory: {0x886: ff2c63e6}}
    run: c.movr x0, ->a0; hl.ship.u a0, a1, [a2, 3]
    expect: {a0: 0xa8379daac6cb8524, memory: {0x886: 2485606e}}
  - name: HL.SWIP.U, through T
    given: {tpc: 0xfe, a0: -91, a1: 0xa149af20d9171281, a2: 0x6d5, x0: 0xa91b3cbc55a6145a, memory: {0x6c8: aff8a8b26f4eb950}}
    run: c.movr x0, ->t; hl.swip.u t#1, a1, [a2, -13]
    expect: {t: [0xa91b3cbc55a6145a], memory: {0x6c8: 5a14a655811217d9}}
  - name: HL.SDIP.U, source 2
    given: {tpc: 0xfe, a0: 0xd355e8b035afb26a, a1: -91, a2: 0x95a, x0: 0x2bf5c9c68b512130, memory: {0x960: 21602b0fbd27b8d8 158ce17e2a2f4ac6}}
    run: c.movr x0, ->a1; hl.sdip.u a0, a1, [a2, 6]
    expect: {a1: 0x2bf5c9c68b512130, memory: {0x960: 6ab2af35b0e855d3 3021518bc6c9f52b}}
  - name: HL.SWIP.U, source 3
    given: {tpc: 0xfe, a0: 0xc23a4af1917e1d84, a1: 0x8f830a016095076e, a2: -91, x0: 0x789, memory: {0x77c: 0be3f7d4d771a1f3}}
    run: c.movr x0, ->a2; hl.swip.u a0, a1, [a2, -13]
    expect: {a2: 0x789, memory: {0x77c: 841d7e916e079560}}
  - name: HL.SH.UPR, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x47e, a2: 14, a3: -91, x0: 0x76e41e39f61235a, memory: {0x48c: e105}}
    run: c.movr x0, ->a0; hl.sh.upr a0, [a1, a2], ->a3; c.movr a3, ->u
    expect: {a0: 0x76e41e39f61235a, a3: 0x48c, u: [0x48c], memory: {0x48c: 5a23}}
  - name: HL.SW.PO, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x634, a2: 5, a3: -91, x0: 0x7a64b85e074efcca, memory: {0x634: db99296c}}
    run: c.movr x0, ->t; hl.sw.po t#1, [a1, a2<<2], ->t; c.movr t#1, ->u
    expect: {t: [0x648, 0x7a64b85e074efcca], u: [0x648], memory: {0x634: cafc4e07}}
  - name: HL.SH.UPO, source 2
    given: {tpc: 0xfe, a0: 0xd9db8c7285af9971, a1: -91, a2: 5, a3: -91, x0: 0x87a, memory: {0x87a: 21f1}}
    run: c.movr x0, ->a1; hl.sh.upo a0, [a1, a2], ->a3; c.movr a3, ->u
    expect: {a1: 0x87a, a3: 0x87f, u: [0x87f], memory: {0x87a: 7199}}
  - name: HL.SB.PR, source 3
    given: {tpc: 0xfe, a0: 0x8b02d78d6ed30e7c, a1: 0x6b9, a2: -91, a3: -91, x0: -8, memory: {0x6b1: 87}}
    run: c.movr x0, ->a2; hl.sb.pr a0, [a1, a2], ->a3; c.movr a3, ->u
    expect: {a2: -8, a3: 0x6b1, u: [0x6b1], memory: {0x6b1: 7c}}
  - name: HL.SDI.UPR, source 1
    given: {tpc: 0xfe, a0: -91, a1: 0x5d5, a2: -91, x0: 0x28c39f0b169b1fb8, memory: {0x5c8: 517d5270e03c0237}}
    run: c.movr x0, ->a0; hl.sdi.upr a0, [a1, -13], ->a2; c.movr a2, ->u
    expect: {a0: 0x28c39f0b169b1fb8, a2: 0x5c8, u: [0x5c8], memory: {0x5c8: b81f9b160b9fc328}}
  - name: HL.SBI.PO, through T
    given: {tpc: 0xfe, a0: -91, a1: 0x778, a2: -91, x0: 0xd7a431ec7b056559, memory: {0x778: 2d}}
    run: c.movr x0, ->t; hl.sbi.po t#1, [a1, 2], ->t; c.movr t#1, ->u
    expect: {t: [0x77a, 0xd7a431ec7b056559], u: [0x77a], memory: {0x778: 59}}
  - name: HL.SBI.PO, source 2
    given: {tpc: 0xfe, a0: 0xde959ccd110bc4c2, a1: -91, a2: -91, x0: 0x80b, memory: {0x80b: 3f}}
    run: c.movr x0, ->a1; hl.sbi.po a0, [a1, 10], ->a2; c.movr a2, ->u
    expect: {a1: 0x80b, a2: 0x815, u: [0x815], memory: {0x80b: c2}}
  - name: C.SWI, source 1
    given: {a0: 0x608, t: [0x1efffe50d0cc9c39], memory: {0x5f0: 21b6ea64}}
    run: c.swi t#1, [a0, -6]
    expect: {memory: {0x5f0: 399cccd0}}
  - name: C.SWI, through T
    given: {a0: 0x628, t: [0x95e2444e6a4675f3], memory: {0x608: 6182e230}}
    run: c.swi t#1, [a0, -8]
    expect: {memory: {0x608: f375466a}}
  - name: C.SWI, source 2
    given: {tpc: 0xfe, a0: -91, x0: 0x510, t: [0x1ce617da5a0b2d7], memory: {0x534: f9100ffb}}
    run: c.movr x0, ->a0; c.swi t#1, [a0, 9]
    expect: {a0: 0x510, memory: {0x534: d7b2a0a5}}
