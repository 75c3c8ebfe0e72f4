id: PTO-AVS-AGU-HL-SW-PCR-ALIAS-001
summary: "HL.SW.PCR: routing, aliasing, nowhere, every code"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xbc8eedd405d71711], u: [28, 29, 30, 31], memory: {0x740: e548100a}}
    run: hl.sw.pcr t#4, [0x190]
    expect: {memory: {0x740: 1117d705}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa4d74da4fe9caf1e], memory: {0x9b8: 3b30426d}}
    run: hl.sw.pcr u#4, [0x22e]
    expect: {memory: {0x9b8: 1eaf9cfe}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x6c4: 3163b008}}
    run: hl.sw.pcr zero, [0x171]
    expect: {memory: {0x6c4: 00000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0xa536de74ec475e33, memory: {0x498: e5f8d34b}}
    run: hl.sw.pcr sp, [230]
    expect: {memory: {0x498: 335e47ec}}
  - name: turn 4
    given: {tpc: 0xffffffffc00005f0, a3: 0xbe5c458fa0f90807, memory: {0x5ec: 554b5167}}
    run: hl.sw.pcr a3, [0xfffffff]
    expect: {memory: {0x5ec: 0708f9a0}}
  - name: turn 5
    given: {tpc: 0x40000ac0, a4: 0x337e10e3d464ab43, memory: {0xac0: 4584ccbc}}
    run: hl.sw.pcr a4, [-0x10000000]
    expect: {memory: {0xac0: 43ab64d4}}
  - name: turn 6
    given: {a5: 0xa2bea83f1cd04531, memory: {0x6d4: 89dfaa2a}}
    run: hl.sw.pcr a5, [0x175]
    expect: {memory: {0x6d4: 3145d01c}}
  - name: turn 7
    given: {a6: 0xe3daff915b0e6e2f, memory: {0x594: 71552651}}
    run: hl.sw.pcr a6, [0x125]
    expect: {memory: {0x594: 2f6e0e5b}}
  - name: turn 8
    given: {a7: 0x52e2078658fc7b56, memory: {0x918: ab9db77b}}
    run: hl.sw.pcr a7, [0x206]
    expect: {memory: {0x918: 567bfc58}}
  - name: turn 9
    given: {ra: 0xb3693a0fc522f60c, memory: {0x4dc: a9d6e0cf}}
    run: hl.sw.pcr ra, [247]
    expect: {memory: {0x4dc: 0cf622c5}}
  - name: turn 10
    given: {s0: 0x28f2d83fb416bc59, memory: {0x6d8: 135c9b69}}
    run: hl.sw.pcr s0, [0x176]
    expect: {memory: {0x6d8: 59bc16b4}}
  - name: turn 11
    given: {s1: 0x497894948780954c, memory: {0x850: ed6504a9}}
    run: hl.sw.pcr s1, [0x1d4]
    expect: {memory: {0x850: 4c958087}}
  - name: turn 12
    given: {s2: 0x5f894665c3522f38, memory: {0xaf4: 3513cb3d}}
    run: hl.sw.pcr s2, [0x27d]
    expect: {memory: {0xaf4: 382f52c3}}
  - name: turn 13
    given: {s3: 0x3862e1b1509bfd03, memory: {0xac4: 4326706a}}
    run: hl.sw.pcr s3, [0x271]
    expect: {memory: {0xac4: 03fd9b50}}
  - name: turn 14
    given: {s4: 0xeb946b7f034a588b, memory: {0x99c: e7b0326b}}
    run: hl.sw.pcr s4, [0x227]
    expect: {memory: {0x99c: 8b584a03}}
  - name: turn 15
    given: {s5: 0x5aa8d205d070abec, memory: {0xa04: 6bd397ce}}
    run: hl.sw.pcr s5, [0x241]
    expect: {memory: {0xa04: ecab70d0}}
  - name: turn 16
    given: {s6: 0x6a7008fdf5e40041, memory: {0x9d4: eb0033bc}}
    run: hl.sw.pcr s6, [0x235]
    expect: {memory: {0x9d4: 4100e4f5}}
  - name: turn 17
    given: {s7: 0xacb0f1833266a0d, memory: {0x924: b5c9b5b2}}
    run: hl.sw.pcr s7, [0x209]
    expect: {memory: {0x924: 0d6a2633}}
  - name: turn 18
    given: {s8: 0x34b32f0b4d7d6b94, memory: {0x4a4: 737f5b43}}
    run: hl.sw.pcr s8, [233]
    expect: {memory: {0x4a4: 946b7d4d}}
  - name: turn 19
    given: {x0: 0x7c0d3be4ea6d7313, memory: {0x4a4: 493e4f9e}}
    run: hl.sw.pcr x0, [233]
    expect: {memory: {0x4a4: 13736dea}}
  - name: turn 20
    given: {x1: 0xcc5aed4ede6dcfde, memory: {0x6d4: 4deb488d}}
    run: hl.sw.pcr x1, [0x175]
    expect: {memory: {0x6d4: decf6dde}}
  - name: turn 21
    given: {x2: 0x7d0990cf16e8d001, memory: {0x798: cdbe8d6e}}
    run: hl.sw.pcr x2, [0x1a6]
    expect: {memory: {0x798: 01d0e816}}
  - name: turn 22
    given: {x3: 0xdb2072d01adcba85, memory: {0x498: 95175e19}}
    run: hl.sw.pcr x3, [230]
    expect: {memory: {0x498: 85badc1a}}
  - name: turn 23
    given: {sp: 0x7fb1f0993fe5fcb7, memory: {0x9e4: eb57e9c3}}
    run: hl.sw.pcr sp, [0x239]
    expect: {memory: {0x9e4: b7fce53f}}
  - name: turn 24
    given: {t: [0xe797214f8c317483], memory: {0x830: 73c96110}}
    run: hl.sw.pcr t#1, [0x1cc]
    expect: {memory: {0x830: 8374318c}}
  - name: turn 25
    given: {t: [24, 0x8535a2ec461ea579], memory: {0x4a0: 817a41f9}}
    run: hl.sw.pcr t#2, [232]
    expect: {memory: {0x4a0: 79a51e46}}
  - name: turn 26
    given: {t: [24, 25, 0xa3f58756478ba4a1], memory: {0x9d0: 4530ab62}}
    run: hl.sw.pcr t#3, [0x234]
    expect: {memory: {0x9d0: a1a48b47}}
  - name: turn 27
    given: {t: [24, 25, 26, 0xf571ca18beb6187f], memory: {0x9f4: 6fdcb65d}}
    run: hl.sw.pcr t#4, [0x23d]
    expect: {memory: {0x9f4: 7f18b6be}}
  - name: turn 28
    given: {u: [0x302782c55d95bba5], memory: {0x6fc: 23875f5e}}
    run: hl.sw.pcr u#1, [0x17f]
    expect: {memory: {0x6fc: a5bb955d}}
  - name: turn 29
    given: {u: [28, 0x3ffe59764a15e6df], memory: {0x464: f7ec2ffe}}
    run: hl.sw.pcr u#2, [217]
    expect: {memory: {0x464: dfe6154a}}
  - name: turn 30
    given: {u: [28, 29, 0x49830f1b52da9c93], memory: {0x570: 6728cf21}}
    run: hl.sw.pcr u#3, [0x11c]
    expect: {memory: {0x570: 939cda52}}
  - name: turn 31
    given: {u: [28, 29, 30, 0x56712d27c5ec4305], memory: {0x680: 49c4a3ef}}
    run: hl.sw.pcr u#4, [0x160]
    expect: {memory: {0x680: 0543ecc5}}
