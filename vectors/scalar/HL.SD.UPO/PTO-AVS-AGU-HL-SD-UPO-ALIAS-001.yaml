id: PTO-AVS-AGU-HL-SD-UPO-ALIAS-001
summary: "HL.SD.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, -8, 26, 0xf036d586b4ed521f], u: [28, 29, 30, 0x870], memory: {0x870: abb0acadee187546}}
    run: hl.sd.upo t#4, [u#4, t#2], ->u
    expect: {u: [0x868, 28, 29, 30], memory: {0x870: 1f52edb486d536f0}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x498], u: [-15, 29, 30, 0x69591bfdcdd682e5], memory: {0x498: 353172cfdee7ae4f}}
    run: hl.sd.upo u#4, [t#4, u#1], ->t
    expect: {t: [0x489, 24, 25, 26], memory: {0x498: e582d6cdfd1b5969}}
  - name: U to U
    given: {u: [0x4b60cd6ff45d333e, 0xa30, 12], memory: {0xa30: 279330f525e15cef}}
    run: hl.sd.upo u#1, [u#2, u#3], ->u
    expect: {u: [0xa3c, 0x4b60cd6ff45d333e, 0xa30, 12], memory: {0xa30: 3e335df46fcd604b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa40, a1: -6, x3: 0xd6f5cea396d0cac0, memory: {0xa40: db4f896bfd04d58b}}
    run: hl.sd.upo x3, [a0, a1], ->x3
    expect: {x3: 0xa3a, memory: {0xa40: c0cad096a3cef5d6}}
  - name: RegDst is SrcL
    given: {a0: 0xf9f30bdea875e361, a1: 8, x3: 0x5c8, memory: {0x5c8: e710c1e35b45b153}}
    run: hl.sd.upo a0, [x3, a1], ->x3
    expect: {x3: 0x5d0, memory: {0x5c8: 61e375a8de0bf3f9}}
  - name: RegDst is SrcR
    given: {a0: 0x6b0de1d52fce52db, a1: 0x498, x3: 5, memory: {0x498: 1b5c39d4949ac397}}
    run: hl.sd.upo a0, [a1, x3], ->x3
    expect: {x3: 0x49d, memory: {0x498: db52ce2fd5e10d6b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x6a0, memory: {0x6a0: 836abc24bf5cfda7}}
    run: hl.sd.upo x3, [x3, x3], ->a0
    expect: {a0: 0xd40, memory: {0x6a0: a006000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x5a8, a1: 12, memory: {0x5a8: 9de1d2fdc7726501}}
    run: hl.sd.upo zero, [a0, a1], ->a2
    expect: {a2: 0x5b4, memory: {0x5a8: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xe6d9497a4b49bd9d, a1: 0xa78, memory: {0xa78: d583fdac4cc04532}}
    run: hl.sd.upo a0, [a1, zero], ->a2
    expect: {a2: 0xa78, memory: {0xa78: 9dbd494b7a49d9e6}}
  - name: RegDst is zero
    given: {a0: 0x1b8f16aa17229a6c, a1: 0x7b8, a2: 1, memory: {0x7b8: 89ca9eff4f1d91f6}}
    run: hl.sd.upo a0, [a1, a2], ->zero
    expect: {memory: {0x7b8: 6c9a2217aa168f1b}}
  - name: discard codes
    given: {a0: 0x880feeea7c0285a2, a1: 0x458, a2: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x458: b36aceb2fbf23f66}}
    run: |
      hl.sd.upo a0, [a1, a2], ->discard28
      hl.sd.upo a0, [a1, a2], ->discard24
      hl.sd.upo a0, [a1, a2], ->discard25
      hl.sd.upo a0, [a1, a2], ->discard26
      hl.sd.upo a0, [a1, a2], ->discard27
      hl.sd.upo a0, [a1, a2], ->discard29
    expect: {memory: {0x458: a285027ceaee0f88}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x97566ce9d1af2ea, a0: 0x6d714c622937410d, a1: 0xbbb35a25a5ea327c, a2: 0x6de4ffe043fb5ef3, a3: 0x6fa2e13b000ba309, a5: 0xa70, a6: 0x9f0, a7: 0x6c0, ra: 0x920, s0: 0x720, s2: -8, s3: 15, s4: 9, s5: -14, s6: 4, memory: {0x6c0: 4b55e5582a5019f8, 0x720: e7cb814a2409bfeb, 0x920: 176428408b15e68b, 0x9f0: 6d7e4db33f493b51, 0xa70: 51ac39906f238a5a}}
    run: |
      hl.sd.upo sp, [a5, s2.neg], ->s8
      hl.sd.upo a0, [a6, s3.uw], ->x0
      hl.sd.upo a1, [a7, s4.sw], ->x1
      hl.sd.upo a2, [ra, s5], ->x2
      hl.sd.upo a3, [s0, s6.neg], ->x3
    expect: {s8: 0xa78, x0: 0x9ff, x1: 0x6c9, x2: 0x912, x3: 0x71c, memory: {0x6c0: 7c32eaa5255ab3bb, 0x720: 09a30b003be1a26f, 0x920: f35efb43e0ffe46d, 0x9f0: 0d413729624c716d, 0xa70: eaf21a9dce667509}}
  - name: turns 5 to 9
    given: {a4: 0xc27ca10f25edbfdf, a5: 0xe2eefffdb3e0a218, a6: 0x61389197cba35b2c, a7: 0xc09a12e8b49072c, ra: 0xe7460d6d849451c9, s1: 0x5a0, s2: 0x610, s3: 0x7f8, s4: 0x988, s5: 0x4f8, s7: -6, s8: -5, x0: -11, x1: 5, x2: -7, memory: {0x4f8: 290c05e9021a3918, 0x5a0: 05aec3ccec6433b9, 0x610: 9bcf58dad6408baa, 0x7f8: 179d9610e824b868, 0x988: 0d7cc2fa65a4abd1}}
    run: |
      hl.sd.upo a4, [s1, s7.uw], ->sp
      hl.sd.upo a5, [s2, s8.sw], ->a0
      hl.sd.upo a6, [s3, x0], ->a1
      hl.sd.upo a7, [s4, x1.neg], ->a2
      hl.sd.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0x10000059a, a0: 0x60b, a1: 0x7ed, a2: 0x983, a3: 0x1000004f1, memory: {0x4f8: c95194846d0d46e7, 0x5a0: dfbfed250fa17cc2, 0x610: 18a2e0b3fdffeee2, 0x7f8: 2c5ba3cb97913861, 0x988: 2c07498b2ea1090c}}
  - name: turns 10 to 14
    given: {sp: -7, a0: 9, a1: -8, a2: -10, s0: 0x9bbcfc4905eccb5d, s1: 0xc4013e97297e95fd, s2: 0x3346062237a30ec1, s3: 0xee441c6a6f777893, s4: 0xdbd6ab01ce6d98ec, s6: 0x6c8, s7: 0x588, s8: 0xaf8, x0: 0x470, x1: 0x920, x3: -9, memory: {0x470: d1ee678e659e3cb7, 0x588: 4d26e53dd2623660, 0x6c8: 23797dcc24ce9ed6, 0x920: 93ea2562fa1cd12d, 0xaf8: a17845501e4e8d78}}
    run: |
      hl.sd.upo s0, [s6, x3.sw], ->a4
      hl.sd.upo s1, [s7, sp], ->a5
      hl.sd.upo s2, [s8, a0.neg], ->a6
      hl.sd.upo s3, [x0, a1.uw], ->a7
      hl.sd.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x6bf, a5: 0x581, a6: 0xaef, a7: 0x100000468, ra: 0x916, memory: {0x470: 9378776f6a1c44ee, 0x588: fd957e29973e01c4, 0x6c8: 5dcbec0549fcbc9b, 0x920: ec986dce01abd6db, 0xaf8: c10ea33722064633}}
  - name: turns 15 to 19
    given: {sp: 0x770, a0: 0x500, a1: 0xa20, a3: -7, a4: 8, a5: 10, a6: -6, a7: -7, s5: 0xee07a94302bc135a, s6: 0x9e239344db2846ac, s7: 0x3010d5f870986384, s8: 0xf5c00258272325bb, x0: 0xd6087de83937d49c, x2: 0x6d8, x3: 0xae8, memory: {0x500: 070f34187d152cae, 0x6d8: a9fe9ffd2cc3ae6d, 0x770: 9b6330aae6eed055, 0xa20: 9187b5b5bb1594b6, 0xae8: c9e7c7ac2e7ec855}}
    run: hl.sd.upo s5, [x2, a3], ->s0; hl.sd.upo s6, [x3, a4.neg], ->s1; hl.sd.upo s7, [sp, a5.uw], ->s2; hl.sd.upo s8, [a0, a6.sw], ->s3; hl.sd.upo x0, [a1, a7], ->s4
    expect: {s0: 0x6d1, s1: 0xae0, s2: 0x77a, s3: 0x4fa, s4: 0xa19, memory: {0x500: bb2523275802c0f5, 0x6d8: 5a13bc0243a907ee, 0x770: 84639870f8d51030, 0xa20: 9cd43739e87d08d6, 0xae8: ac4628db4493239e}}
  - name: turns 20 to 24
    given: {sp: 0xefe2922af8d58a3, a2: 0x7e8, a3: 0x5c0, a4: 0xa18, a5: 0x4b8, ra: 11, s0: -1, s1: -4, s2: 10, x1: 0x357796df94900ad2, x2: 0xe06eb7f2e3b1ce91, x3: 0x5c1a8db12795987e, t: [0xedc9765d9687c8f6], u: [28, -12, 0x9d8], memory: {0x4b8: e14791be10bfcfc4, 0x5c0: 5959fd61ae9f4bd2, 0x7e8: e95985a4b1f64c34, 0x9d8: ad5fa1462e6a5ced, 0xa18: fb799cb83eebc8d4}}
    run: |
      hl.sd.upo x1, [a2, ra.neg], ->s5
      hl.sd.upo x2, [a3, s0.uw], ->s6
      hl.sd.upo x3, [a4, s1.sw], ->s7
      hl.sd.upo sp, [a5, s2], ->s8
      hl.sd.upo t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x7dd, s6: 0x1000005bf, s7: 0xa14, s8: 0x4c2, x0: 0x9e4, memory: {0x4b8: a3588daf2229fe0e, 0x5c0: 91ceb1e3f2b76ee0, 0x7e8: d20a9094df967735, 0x9d8: f6c887965d76c9, 0xa18: 7e989527b18d1a5c}}
  - name: turns 25
    given: {t: [24, 0x7fdc53c0866d2492], u: [28, 29, 7, 0x798], memory: {0x798: 3bbf8cf24001e853}}
    run: hl.sd.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x79f, memory: {0x798: 92246d86c053dc7f}}
  - name: turns 26
    given: {t: [0x700, 25, 0x62ce99a3a08e5559], u: [28, 29, 30, -4], memory: {0x700: 2de1893517597250}}
    run: hl.sd.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x6fc, memory: {0x700: 59558ea0a399ce62}}
  - name: turns 27
    given: {t: [13, 0x870, 26, 0xe6d212e3b05adb49], memory: {0x870: d99ec8e40307abfa}}
    run: hl.sd.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0x87d, memory: {0x870: 49db5ab0e312d2e6}}
  - name: turns 28
    given: {t: [24, 9, 0x6d8], u: [0x774518810d25e5eb], memory: {0x6d8: 072dae6de0010abe}}
    run: hl.sd.upo u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x6cf, memory: {0x6d8: ebe5250d81184577}}
  - name: turns 29
    given: {t: [24, 25, -4, 0x960], u: [28, 0x921f2e0f6d371f2e], memory: {0x960: 173ded35cdf7362d}}
    run: hl.sd.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x10000095c, memory: {0x960: 2e1f376d0f2e1f92}}
  - name: turns 30
    given: {t: [24, 25, 26, 9], u: [0x940, 29, 0x2402828970bbc2d9], memory: {0x940: 8505b448580d3944}}
    run: hl.sd.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x949, memory: {0x940: d9c2bb7089820224}}
  - name: turns 31
    given: {u: [-15, 0x518, 30, 0x96d9389b4a211106], memory: {0x518: 9dfc7e3e132c3532}}
    run: hl.sd.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x509, memory: {0x518: 0611214a9b38d996}}
