id: PTO-AVS-AGU-HL-SWP-ALIAS-001
summary: "HL.SWP: routing, aliasing, nowhere, every code"
instruction: HL.SWP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x9b8, 25, 26, 0xc2ef6ae2d9e16d81], u: [28, -5, 30, 0xfd85965692d2ca86], memory: {0x9a4: 27e232d68d9eee25}}
    run: hl.swp t#4, u#4, [t#1, u#2<<2]
    expect: {memory: {0x9a4: 816de1d986cad292}}
  - name: full queues, U to T
    given: {t: [24, 25, 13, 0xf3501a9a9d1a5c82], u: [0x4e8, 29, 30, 0x94d6f90975a913f], memory: {0x51c: 69a135462121ce46}}
    run: hl.swp u#4, t#4, [u#1, t#3<<2]
    expect: {memory: {0x51c: 3f915a97825c1a9d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x198, memory: {0x7f8: f747b1d70f5b52b8}}
    run: hl.swp x3, x3, [x3, x3<<2]
    expect: {memory: {0x7f8: 9801000098010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xea4ceb66a03d7eea, a1: 0x90c, a2: 8, memory: {0x92c: adeaa1b05f6308a0}}
    run: hl.swp zero, a0, [a1, a2<<2]
    expect: {memory: {0x92c: 00000000ea7e3d}}
  - name: SrcD1 is zero
    given: {a0: 0xcda2b617ab3e3904, a1: 0x8ac, a2: 15, memory: {0x8e8: 2d52873e937d3ac4}}
    run: hl.swp a0, zero, [a1, a2<<2]
    expect: {memory: {0x8e8: 04393eab00000000}}
  - name: SrcL is zero
    given: {a0: 0x9f75dab5ac76a42d, a1: 0xbdb8d5f923f98ac9, a2: 12, memory: {0x30: 41910e383bed3cba}}
    run: hl.swp a0, a1, [zero, a2<<2]
    expect: {memory: {0x30: 2da476acc98af923}}
  - name: SrcR is zero
    given: {a0: 0xda92b2ed2f06f41c, a1: 0x80a04bb67b1f6ab9, a2: 0x918, memory: {0x918: 49ff54b6b92a9f8e}}
    run: hl.swp a0, a1, [a2, zero<<2]
    expect: {memory: {0x918: 1cf4062fb96a1f7b}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x13b26ccd6b02b7e0, a0: 0x7d242e10599a82a1, a1: 0xe9a970ed5055f622, a2: 0xd3ae775f7abaf18b, a3: 0x1255bd5e9b638c57, a5: 0xe1fb474242bd22e5, a6: 0x8bb6d3fe6298454d, a7: 0x8ef8d02f0cfc3dae, ra: 0x2d712f846268c5df, s0: 0x3b77e3527e75ae96, s2: 0x760, s3: 0x680, s4: 0x84c, s5: 0x620, s6: 0xa84, s8: 9, x0: 4, x1: 15, x2: 3, x3: 8, memory: {0x614: ab698b4cd3e3efea, 0x690: c73db9f03fded44a, 0x784: d7262cb3e7af2654, 0x888: 0b206c9337da58e7, 0xaa4: 9d1dc5e8c7b1c012}}
    run: hl.swp sp, a5, [s2, s8<<2]; hl.swp a0, a6, [s3, x0.sw<<2]; hl.swp a1, a7, [s4, x1.uw<<2]; hl.swp a2, ra, [s5, x2.neg<<2]; hl.swp a3, s0, [s6, x3<<2]
    expect: {memory: {0x614: 8bf1ba7adfc56862, 0x690: a1829a594d459862, 0x784: e0b7026be522bd42, 0x888: 22f65550ae3dfc0c, 0xaa4: 578c639b96ae757e}}
  - name: turns 5 to 9
    given: {sp: 12, a0: 1, a1: -15, a2: 6, a3: 3, a4: 0x433f88ec9731f35f, a5: 0xfb0f78228a924810, a6: 0xdaa91d8d0505dcc1, a7: 0x7c07d423d000d0f1, ra: 0xfa67ec0f6b29e920, s1: 0x85ebed4b1d52135d, s2: 0x1730eb89ff5907b2, s3: 0x136b0b68f0da9059, s4: 0x526ac23bbb3d385f, s5: 0x3399fd812185da3a, s7: 0x950, s8: 0x91c, x0: 0x9bc, x1: 0x644, x2: 0x6e8, memory: {0x65c: 7fdc20b97393e6c9, 0x6f4: 499c543b859a3f9d, 0x920: f51d6370d705024a, 0x980: 7935b6b49542a360, 0x9f8: 31a6987099f72c56}}
    run: hl.swp a4, s1, [s7, sp.sw<<2]; hl.swp a5, s2, [s8, a0.uw<<2]; hl.swp a6, s3, [x0, a1.neg<<2]; hl.swp a7, s4, [x1, a2<<2]; hl.swp ra, s5, [x2, a3.sw<<2]
    expect: {memory: {0x65c: f1d000d05f383dbb, 0x6f4: 20e9296b3ada8521, 0x920: 1048928ab20759ff, 0x980: 5ff331975d13521d, 0x9f8: c1dc05055990daf0}}
  - name: turns 10 to 14
    given: {sp: 0x718, a0: 0x6c8, a1: 0x528, a2: 0xfffffffc000009b8, a4: -10, a5: 6, a6: -10, a7: -10, ra: -10, s0: 0x50b2c399759e0331, s1: 0x8baf34c5bf641610, s2: 0x2b1803e05289b30b, s3: 0xf0316792374a93d8, s4: 0x772ae71115e3a37e, s6: 0x7ee5b1c6dba70da6, s7: 0x7c7b2e9a93181996, s8: 0x71b96b3e50cc229a, x0: 0xa706c7417171f7f0, x1: 0x13775703e1b235f5, x3: 0xfffffffc0000059c, memory: {0x500: 11cf89f4294d30fe, 0x574: e97598d61b474c99, 0x6a0: c99c0987df3a477e, 0x700: f538480493b8ef9c, 0x990: a5e75d06850e7093}}
    run: hl.swp s0, s6, [x3, a4.uw<<2]; hl.swp s1, s7, [sp, a5.neg<<2]; hl.swp s2, s8, [a0, a6<<2]; hl.swp s3, x0, [a1, a7.sw<<2]; hl.swp s4, x1, [a2, ra.uw<<2]
    expect: {memory: {0x500: d8934a37f0f77171, 0x574: 31039e75a60da7db, 0x6a0: 0bb389529a22cc50, 0x700: 101664bf96191893, 0x990: 7ea3e315f535b2e1}}
  - name: turns 15 to 19
    given: {sp: 0x85aa4bb27f8a295a, a0: 0xe0008db60da7d3b8, a1: 0x20807de082893499, a3: 0xa08, a4: 0x428, a5: 0x64c, a6: 0x9c4, a7: 0x658, s0: 13, s1: 13, s2: -11, s3: 12, s4: 2, s5: 0x2b85f5a4bb433116, s6: 0xf988517fcd854da8, s7: 0xd378ca77a680fddc, s8: 0xdfdf873d2a276393, x0: 0x6ae52093b073e5f6, x2: 0x78e0aa1f3e9ecd0, x3: 0x45306991868dcab9, memory: {0x45c: 5996da6bff6bcd94, 0x620: f77cc4e733ceeb67, 0x650: 134df74113f2b9a3, 0x9d4: 7b6095953d9ca5ff, 0x9f4: 295d93e401c2835f}}
    run: hl.swp s5, x2, [a3, s0.neg<<2]; hl.swp s6, x3, [a4, s1<<2]; hl.swp s7, sp, [a5, s2.sw<<2]; hl.swp s8, a0, [a6, s3.uw<<2]; hl.swp x0, a1, [a7, s4.neg<<2]
    expect: {memory: {0x45c: a84d85cdb9ca8d86, 0x620: dcfd80a65a298a7f, 0x650: f6e573b099348982, 0x9d4: 163143bbd0ece9f3, 0x9f4: 9363272ab8d3a70d}}
  - name: turns 20 to 24
    given: {sp: 0xb2a16547a05b3b4c, a2: 0xe35cdea7e0f764df, a3: 0xcc043bf064cbbb5e, a4: 0x254773d72e6608, a5: 0xb10e16a46b03dbbd, ra: 0x738, s0: 0x448, s1: 0x5e0, s2: 0x5d8, s5: -2, s6: 1, s7: 1, s8: 7, x1: 0x70450234b6b83314, x2: 0x1e4f2af476425dfb, x3: 0x8d8af05fd845ac4b, t: [0xf0d531a1298e4298], u: [13, 0x9dc, 0xadcd4522e1094f5b], memory: {0x44c: f51ff273a31af7b8, 0x5bc: 69c496bf63dc13f9, 0x5e4: c56113073f19aedb, 0x730: 19f9e3ab1d24f8ed, 0xa10: a383a1f927352b72}}
    run: hl.swp x1, a2, [ra, s5<<2]; hl.swp x2, a3, [s0, s6.sw<<2]; hl.swp x3, a4, [s1, s7.uw<<2]; hl.swp sp, a5, [s2, s8.neg<<2]; hl.swp t#1, u#3, [u#2, u#1<<2]
    expect: {memory: {0x44c: fb5d42765ebbcb64, 0x5bc: 4c3b5ba0bddb036b, 0x5e4: 4bac45d808662ed7, 0x730: 1433b8b6df64f7e0, 0xa10: 98428e295b4f09e1}}
  - name: turns 25
    given: {t: [24, 0xea9b5af4ba8bef37], u: [28, -8, 0x584, 0x848dd4d5310b8586], memory: {0x564: 0d7e69523dbba8ef}}
    run: hl.swp t#2, u#4, [u#3, u#2.sw<<2]
    expect: {memory: {0x564: 37ef8bba86850b31}}
  - name: turns 26
    given: {t: [0xe672efc708f10545, 25, 0x377b89fe5dca6bfa], u: [28, 29, -7, 0xfffffffc0000064c], memory: {0x630: 6b72f58f7b83374e}}
    run: hl.swp t#3, t#1, [u#4, u#3.uw<<2]
    expect: {memory: {0x630: fa6bca5d4505f108}}
  - name: turns 27
    given: {t: [0x76c, 0x51c6bf7080c0e0f5, 26, 0xb57dbbb8b6d4e69b], u: [28, 29, 30, 5], memory: {0x758: b15f09e4539fdb1f}}
    run: hl.swp t#4, t#2, [t#1, u#4.neg<<2]
    expect: {memory: {0x758: 9be6d4b6f5e0c080}}
  - name: turns 28
    given: {t: [5, 0x87c, 0x3916b14ee747125a], u: [0xc300784599e2209e], memory: {0x890: ef8542879f64446e}}
    run: hl.swp u#1, t#3, [t#2, t#1<<2]
    expect: {memory: {0x890: 9e20e2995a1247e7}}
  - name: turns 29
    given: {t: [24, 8, 0x96c, 0xb7b2ff5e5fd27edf], u: [28, 0x291cce1d33c3d557], memory: {0x98c: 3d39091d6facd5db}}
    run: hl.swp u#2, t#4, [t#3, t#2.sw<<2]
    expect: {memory: {0x98c: 57d5c333df7ed25f}}
  - name: turns 30
    given: {t: [24, 25, -13, 0xfffffffc000008a4], u: [0xac2988bd4dbaf898, 29, 0xd874f17222932bd6], memory: {0x870: 87fb3145c3591c6a}}
    run: hl.swp u#3, u#1, [t#4, t#3.uw<<2]
    expect: {memory: {0x870: d62b932298f8ba4d}}
  - name: turns 31
    given: {t: [24, 25, 26, 13], u: [0x978, 0xb2ee0d59e6b244fa, 30, 0x911b4e03f86a459f], memory: {0x944: 0b8d4e57cb0957a3}}
    run: hl.swp u#4, u#2, [u#1, t#4.neg<<2]
    expect: {memory: {0x944: 9f456af8fa44b2e6}}
