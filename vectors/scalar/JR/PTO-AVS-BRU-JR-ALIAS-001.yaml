id: PTO-AVS-BRU-JR-ALIAS-001
summary: "JR: routing, nowhere, every code, missing entries"
instruction: JR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa42ad33d11b3b762], u: [28, 29, 30, 31]}
    run: jr t#4, -0x62d, unused=26
    expect: {tpc: 0xa42ad33d11b3ab08}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x32ec14ee83a77012]}
    run: jr u#4, 0x233, unused=11
    expect: {tpc: 0x32ec14ee83a77478}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: jr zero, -0x615, unused=4
    expect: {tpc: 0xfffffffffffff3d6}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0xd4270c1a7f8fd838}
    run: jr sp, -0x27c, unused=2
    expect: {tpc: 0xd4270c1a7f8fd340}
  - name: turn 1
    given: {a0: 0xb1d5511ef9e6d680}
    run: jr a0, 0, unused=7
    expect: {tpc: 0xb1d5511ef9e6d680}
  - name: turn 2
    given: {a1: 0xe5caa8139ec91fc8}
    run: jr a1, 1, unused=12
    expect: {tpc: 0xe5caa8139ec91fca}
  - name: turn 3
    given: {a2: 0x6a62b2befde838f4}
    run: jr a2, -1, unused=17
    expect: {tpc: 0x6a62b2befde838f2}
  - name: turn 4
    given: {a3: 0x8bd9013d6305f8ea}
    run: jr a3, 0x7ff, unused=22
    expect: {tpc: 0x8bd9013d630608e8}
  - name: turn 5
    given: {a4: 0x48f85df91908c7ce}
    run: jr a4, -0x800, unused=27
    expect: {tpc: 0x48f85df91908b7ce}
  - name: turn 6
    given: {a5: 0x9ff758ae24a8e92e}
    run: jr a5, -0x627
    expect: {tpc: 0x9ff758ae24a8dce0}
  - name: turn 7
    given: {a6: 0x6c37ab699a75e2b6}
    run: jr a6, -0x398, unused=5
    expect: {tpc: 0x6c37ab699a75db86}
  - name: turn 8
    given: {a7: 0x4476da35109fae38}
    run: jr a7, -0x4e6, unused=10
    expect: {tpc: 0x4476da35109fa46c}
  - name: turn 9
    given: {ra: 0x3fcb612cd5b29a5e}
    run: jr ra, -0x7ff, unused=15
    expect: {tpc: 0x3fcb612cd5b28a60}
  - name: turn 10
    given: {s0: 0xa686ad5e35afe974}
    run: jr s0, 0x28c, unused=20
    expect: {tpc: 0xa686ad5e35afee8c}
  - name: turn 11
    given: {s1: 0xfe8e494a0c71a826}
    run: jr s1, -0x392, unused=25
    expect: {tpc: 0xfe8e494a0c71a102}
  - name: turn 12
    given: {s2: 0xce77ae3f832b43fe}
    run: jr s2, -0x143, unused=30
    expect: {tpc: 0xce77ae3f832b4178}
  - name: turn 13
    given: {s3: 0x9e64f90713920364}
    run: jr s3, 0x4da, unused=3
    expect: {tpc: 0x9e64f90713920d18}
  - name: turn 14
    given: {s4: 0x3634fedb8ee5b832}
    run: jr s4, -0x26a, unused=8
    expect: {tpc: 0x3634fedb8ee5b35e}
  - name: turn 15
    given: {s5: 0x9234501a5547e7c4}
    run: jr s5, 0x621, unused=13
    expect: {tpc: 0x9234501a5547f406}
  - name: turn 16
    given: {s6: 0x8c5783f8ab03b93e}
    run: jr s6, -0x448, unused=18
    expect: {tpc: 0x8c5783f8ab03b0ae}
  - name: turn 17
    given: {s7: 0x81f55e89e4be86fa}
    run: jr s7, -0x22f, unused=23
    expect: {tpc: 0x81f55e89e4be829c}
  - name: turn 18
    given: {s8: 0xf01a633263335af6}
    run: jr s8, -0x1f0, unused=28
    expect: {tpc: 0xf01a633263335716}
  - name: turn 19
    given: {x0: 0x7efdddfc6a17eb3c}
    run: jr x0, -0x149, unused=1
    expect: {tpc: 0x7efdddfc6a17e8aa}
  - name: turn 20
    given: {x1: 0x30e461ddc1599da6}
    run: jr x1, -0x41c, unused=6
    expect: {tpc: 0x30e461ddc159956e}
  - name: turn 21
    given: {x2: 0x114707e4de9248be}
    run: jr x2, -10, unused=11
    expect: {tpc: 0x114707e4de9248aa}
  - name: turn 22
    given: {x3: 0x91b8086541f83d06}
    run: jr x3, 0x4ae, unused=16
    expect: {tpc: 0x91b8086541f84662}
  - name: turn 23
    given: {sp: 0x5fc28b570920c114}
    run: jr sp, 0x414, unused=21
    expect: {tpc: 0x5fc28b570920c93c}
  - name: turn 24
    given: {t: [0x440cdb092af5c9a8]}
    run: jr t#1, 0x608, unused=26
    expect: {tpc: 0x440cdb092af5d5b8}
  - name: turn 25
    given: {t: [24, 0x8af4e12f6a65182a]}
    run: jr t#2, 101, unused=31
    expect: {tpc: 0x8af4e12f6a6518f4}
  - name: turn 26
    given: {t: [24, 25, 0x4600977c1c6a6b2c]}
    run: jr t#3, -0x52d, unused=4
    expect: {tpc: 0x4600977c1c6a60d2}
  - name: turn 27
    given: {t: [24, 25, 26, 0xc2a8d07e65d73820]}
    run: jr t#4, 0x686, unused=9
    expect: {tpc: 0xc2a8d07e65d7452c}
  - name: turn 28
    given: {u: [0x6fd8ca192b0c76dc]}
    run: jr u#1, -0x3ff, unused=14
    expect: {tpc: 0x6fd8ca192b0c6ede}
  - name: turn 29
    given: {u: [28, 0x1394897d7bd63302]}
    run: jr u#2, -0x6b4, unused=19
    expect: {tpc: 0x1394897d7bd6259a}
  - name: turn 30
    given: {u: [28, 29, 0xa0dcd3fdb64505ec]}
    run: jr u#3, 0x59c, unused=24
    expect: {tpc: 0xa0dcd3fdb6451124}
  - name: turn 31
    given: {u: [28, 29, 30, 0x30eecadd2aa27c28]}
    run: jr u#4, -0x653, unused=29
    expect: {tpc: 0x30eecadd2aa26f82}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xea5e9b392606146a}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: jr t#1, -0x613, unused=19
  - name: SrcL is t#2
    given: {t: [24]}
    run: jr t#2, -0x613, unused=19
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: jr t#3, -0x613, unused=19
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: jr t#4, -0x613, unused=19
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: jr u#1, -0x613, unused=19
  - name: SrcL is u#2
    given: {u: [28]}
    run: jr u#2, -0x613, unused=19
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: jr u#3, -0x613, unused=19
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: jr u#4, -0x613, unused=19
