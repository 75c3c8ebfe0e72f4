id: AVS-SCALAR-HL-SBP-0590-001
summary: HL.SBP in 0.59.0
instruction: HL.SBP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x21ec27899602ebbd, a1: 0xdac1884f0442a93a, a2: 0x550, a3: -13, memory: {0x55d: 17bd}}
    run: 0x1652004900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xea8b1e418b22985, a0: 0x22a8571946ee6ffa, a1: 0xeee51a3d1cb180af, a2: 0x6540c1cd954163ba, a3: 0xbb3f68cb010e33c2, a5: 0x193b8828c4d45af8, a6: 0xa4bfc37587b0e94, a7: 0x83c17a773c20be3f, ra: 0x290ae01b8873f0b0, s0: 0x4c6b362805ac647d, s2: 0x4d6, s3: 0x6cf, s4: 0xffffffff00000a3b, s5: 0x6cf, s6: 0x9e9, s8: -12, x0: 3, x1: -1, x2: -1, x3: -15, memory: {0x4ca: e323, 0x6ce: ed5d000081cd, 0x9da: 9bef, 0xa3a: 3169}}
    run: hl.sbp sp, a5, [s2, s8]; hl.sbp a0, a6, [s3, x0.sw]; hl.sbp a1, a7, [s4, x1.uw]; hl.sbp a2, ra, [s5, x2]; hl.sbp a3, s0, [s6, x3]
    expect: {memory: {0x4ca: 85f8, 0x6ce: bab00000fa94, 0x9da: c27d, 0xa3a: af3f}}
  - name: turns 5 to 9
    given: {sp: 4, a0: -5, a1: -8, a2: 10, a3: 4, a4: 0x73d8cd1d50ebffef, a5: 0xc8240f1293b88bc4, a6: 0x5c081bb97b165d71, a7: 0x83d025e611a9a9f3, ra: 0xd39857a940259c9c, s1: 0x1d844245b287822e, s2: 0x7b5a61acd1fe431e, s3: 0x4335c3b4c5108bc5, s4: 0x64df117c26f16a55, s5: 0x7d3e8210fdf026bd, s7: 0xae9, s8: 0xffffffff00000799, x0: 0x595, x1: 0x50c, x2: 0x7cf, memory: {0x516: d5f5, 0x58d: 3751, 0x794: cbb5, 0x7d3: bf95, 0xaed: 4b4b}}
    run: hl.sbp a4, s1, [s7, sp.sw]; hl.sbp a5, s2, [s8, a0.uw]; hl.sbp a6, s3, [x0, a1]; hl.sbp a7, s4, [x1, a2]; hl.sbp ra, s5, [x2, a3.sw]
    expect: {memory: {0x516: f355, 0x58d: 71c5, 0x794: c41e, 0x7d3: 9cbd, 0xaed: ef2e}}
  - name: turns 10 to 14
    given: {sp: 0x43e, a0: 0xa54, a1: 0xa98, a2: 0x6f8, a4: -1, a5: 7, a6: 10, a7: -1, ra: 1, s0: 0x5325fd1e5d1a5740, s1: 0x81792231e2d76ae5, s2: 0xd65722d39fd00636, s3: 0xa4cef4acb1f9dd4c, s4: 0xe8653c40dd056506, s6: 0xf9fe675a05887f2e, s7: 0xa5c8766590ee720, s8: 0x162ec1bd0065b5eb, x0: 0x4f6737138763bdc1, x1: 0x168c1995817f1d95, x3: 0xffffffff00000917, memory: {0x445: 5f0f, 0x6f9: 5737, 0x916: 43f5, 0xa5e: d7b1, 0xa97: 2f07}}
    run: hl.sbp s0, s6, [x3, a4.uw]; hl.sbp s1, s7, [sp, a5]; hl.sbp s2, s8, [a0, a6]; hl.sbp s3, x0, [a1, a7.sw]; hl.sbp s4, x1, [a2, ra.uw]
    expect: {memory: {0x445: e520, 0x6f9: 0695, 0x916: 402e, 0xa5e: 36eb, 0xa97: 4cc1}}
  - name: turns 15 to 19
    given: {sp: 0x46926a465c053659, a0: 0x1cfcf000f4315274, a1: 0xe7b00fd3474a2389, a3: 0x95b, a4: 0x43d, a5: 0xa42, a6: 0x5b1, a7: 0xa1c, s0: 1, s1: 9, s2: 9, s3: 14, s4: 3, s5: 0x5afbcd6b469c8f99, s6: 0xdef8ec9f653ddb9b, s7: 0x4874407cbcdde1e8, s8: 0xb54c97ca4e364e29, x0: 0x51757e593c6e3d40, x2: 0x19dd60a01f943bee, x3: 0x3d3826cda0339080, memory: {0x446: 43e3, 0x5bf: 3ba9, 0x95c: b921, 0xa1f: 89cf, 0xa4b: 2b81}}
    run: hl.sbp s5, x2, [a3, s0]; hl.sbp s6, x3, [a4, s1]; hl.sbp s7, sp, [a5, s2.sw]; hl.sbp s8, a0, [a6, s3.uw]; hl.sbp x0, a1, [a7, s4]
    expect: {memory: {0x446: 9b80, 0x5bf: 2974, 0x95c: 99ee, 0xa1f: 4089, 0xa4b: e859}}
  - name: turns 20 to 24
    given: {sp: 0x74835c2a3a175236, a2: 0x190df7524be3025f, a3: 0x58b7963bb86e1e91, a4: 0x3e18950cb5f22d9, a5: 0xc32e6f84e886ccb3, ra: 0x787, s0: 0xa54, s1: 0xffffffff00000691, s2: 0x4fa, s5: -10, s6: -11, s7: -3, s8: 2, x1: 0x8fcf0b8999a491b, x2: 0xb913fae92a4967e5, x3: 0xc6f786923e42e063, t: [0xc671f0844caa75a5], u: [-8, 0x5d1, 0xeabd464f8e0f25db], memory: {0x4fc: 3521, 0x5c9: 8f95, 0x68e: b31f, 0x77d: 3dff, 0xa49: b7e9}}
    run: hl.sbp x1, a2, [ra, s5]; hl.sbp x2, a3, [s0, s6.sw]; hl.sbp x3, a4, [s1, s7.uw]; hl.sbp sp, a5, [s2, s8]; hl.sbp t#1, u#3, [u#2, u#1]
    expect: {memory: {0x4fc: 36b3, 0x5c9: a5db, 0x68e: 63d9, 0x77d: 1b5f, 0xa49: e591}}
  - name: turns 25
    given: {t: [24, 0xc3e2395175bcaa04], u: [28, -9, 0x584, 0x5eb7163955576f51], memory: {0x57b: 4725}}
    run: hl.sbp t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x57b: 0451}}
  - name: turns 26
    given: {t: [0x9984c06b5f4a5b19, 25, 0xd1c32b394ff49ece], u: [28, 29, -12, 0xffffffff0000091a], memory: {0x90e: 5dcb}}
    run: hl.sbp t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x90e: ce19}}
  - name: turns 27
    given: {t: [0x918, 0xa251964dfee8e1af, 26, 0xc2c6ccbe1f0f4cfa], u: [28, 29, 30, -12], memory: {0x90c: c397}}
    run: hl.sbp t#4, t#2, [t#1, u#4]
    expect: {memory: {0x90c: faaf}}
  - name: turns 28
    given: {t: [2, 0x7a8, 0xa03620fb6ca272d3], u: [0x3a8b000002d208aa], memory: {0x7aa: c36b}}
    run: hl.sbp u#1, t#3, [t#2, t#1]
    expect: {memory: {0x7aa: aad3}}
  - name: turns 29
    given: {t: [24, 8, 0x766, 0xe2bfb71d3d7f7d7e], u: [28, 0xeb4e077c1f1a9fa2], memory: {0x76e: a57b}}
    run: hl.sbp u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x76e: a27e}}
  - name: turns 30
    given: {t: [24, 25, 3, 0x466], u: [0xbbcb93819c7808d4, 29, 0xcf47823ced967edc], memory: {0x469: 55fb}}
    run: hl.sbp u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x469: dcd4}}
  - name: turns 31
    given: {t: [24, 25, 26, -8], u: [0x598, 0xdaf1dd3d15f5b6e6, 30, 0x7c6b93663930a699], memory: {0x590: fdd5}}
    run: hl.sbp u#4, u#2, [u#1, t#4]
    expect: {memory: {0x590: 99e6}}
