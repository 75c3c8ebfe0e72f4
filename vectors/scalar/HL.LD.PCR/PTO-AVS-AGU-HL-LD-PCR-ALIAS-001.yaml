id: PTO-AVS-AGU-HL-LD-PCR-ALIAS-001
summary: "HL.LD.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0xa20: bb9848a43aa16b49}}
    run: hl.ld.pcr [0x248], ->u
    expect: {u: [0x496ba13aa44898bb, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0xad0: 817c299315bb9c75}}
    run: hl.ld.pcr [0x274], ->t
    expect: {t: [0x759cbb1593297c81, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x468: ed43429bd7f08b1a}}
    run: hl.ld.pcr [218], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9b8: 0919682af7fd0c8d}}
    run: hl.ld.pcr [0x22e], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x930: 4785c515e140c593}}
    run: hl.ld.pcr [0x20c], ->sp
    expect: {sp: 0x93c540e115c58547}
  - name: turn 4
    given: {tpc: 0xffffffffc00007fc, a3: -91, memory: {0x7f8: fd0c0e77d80c043b}}
    run: hl.ld.pcr [0xfffffff], ->a3
    expect: {a3: 0x3b040cd8770e0cfd}
  - name: turn 5
    given: {tpc: 0x40000830, a4: -91, memory: {0x830: 1f2e171c94cf77c0}}
    run: hl.ld.pcr [-0x10000000], ->a4
    expect: {a4: 0xc077cf941c172e1f}
  - name: turn 6
    given: {a5: -91, memory: {0x608: a91793a94ed6fa8f}}
    run: hl.ld.pcr [0x142], ->a5
    expect: {a5: 0x8ffad64ea99317a9}
  - name: turn 7
    given: {a6: -91, memory: {0x8d8: a3062db32b6ed5fa}}
    run: hl.ld.pcr [0x1f6], ->a6
    expect: {a6: 0xfad56e2bb32d06a3}
  - name: turn 8
    given: {a7: -91, memory: {0x688: a9f99f086342ef3e}}
    run: hl.ld.pcr [0x162], ->a7
    expect: {a7: 0x3eef4263089ff9a9}
  - name: turn 9
    given: {ra: -91, memory: {0x4f0: 0b48a3b3667f57a4}}
    run: hl.ld.pcr [252], ->ra
    expect: {ra: 0xa4577f66b3a3480b}
  - name: turn 10
    given: {s0: -91, memory: {0xaa0: 7b83840b5a6a9bfe}}
    run: hl.ld.pcr [0x268], ->s0
    expect: {s0: 0xfe9b6a5a0b84837b}
  - name: turn 11
    given: {s1: -91, memory: {0x528: 19fc1fc5bad9db83}}
    run: hl.ld.pcr [0x10a], ->s1
    expect: {s1: 0x83dbd9bac51ffc19}
  - name: turn 12
    given: {s2: -91, memory: {0x8c0: 39d5d8fee565e32d}}
    run: hl.ld.pcr [0x1f0], ->s2
    expect: {s2: 0x2de365e5fed8d539}
  - name: turn 13
    given: {s3: -91, memory: {0x500: 9bff2089b092195d}}
    run: hl.ld.pcr [0x100], ->s3
    expect: {s3: 0x5d1992b08920ff9b}
  - name: turn 14
    given: {s4: -91, memory: {0x470: d1e0c12ebe737762}}
    run: hl.ld.pcr [220], ->s4
    expect: {s4: 0x627773be2ec1e0d1}
  - name: turn 15
    given: {s5: -91, memory: {0x9a8: c5f6f8d23d7b476a}}
    run: hl.ld.pcr [0x22a], ->s5
    expect: {s5: 0x6a477b3dd2f8f6c5}
  - name: turn 16
    given: {s6: -91, memory: {0x990: 818270fadb83196f}}
    run: hl.ld.pcr [0x224], ->s6
    expect: {s6: 0x6f1983dbfa708281}
  - name: turn 17
    given: {s7: -91, memory: {0x7d0: c37dda70d90ca672}}
    run: hl.ld.pcr [0x1b4], ->s7
    expect: {s7: 0x72a60cd970da7dc3}
  - name: turn 18
    given: {s8: -91, memory: {0xab0: b5a1759d486e5f99}}
    run: hl.ld.pcr [0x26c], ->s8
    expect: {s8: 0x995f6e489d75a1b5}
  - name: turn 19
    given: {x0: -91, memory: {0x820: cd3063e21f2c0ae9}}
    run: hl.ld.pcr [0x1c8], ->x0
    expect: {x0: 0xe90a2c1fe26330cd}
  - name: turn 20
    given: {x1: -91, memory: {0x9b0: 2348db59dd3ecd49}}
    run: hl.ld.pcr [0x22c], ->x1
    expect: {x1: 0x49cd3edd59db4823}
  - name: turn 21
    given: {x2: -91, memory: {0x690: e119bebbdff7d491}}
    run: hl.ld.pcr [0x164], ->x2
    expect: {x2: 0x91d4f7dfbbbe19e1}
  - name: turn 22
    given: {x3: -91, memory: {0xa30: c72cfd94e6f22f09}}
    run: hl.ld.pcr [0x24c], ->x3
    expect: {x3: 0x92ff2e694fd2cc7}
  - name: turn 23
    given: {sp: -91, memory: {0x898: db11ca8bb62acf2a}}
    run: hl.ld.pcr [0x1e6], ->sp
    expect: {sp: 0x2acf2ab68bca11db}
  - name: turn 24
    given: {a0: -91, memory: {0x910: 9df306cfdcf359c5}}
    run: hl.ld.pcr [0x204], ->a0
    expect: {a0: 0xc559f3dccf06f39d}
  - name: turn 25
    given: {a1: -91, memory: {0x8b0: b1a15e440b60a3bb}}
    run: hl.ld.pcr [0x1ec], ->a1
    expect: {a1: 0xbba3600b445ea1b1}
  - name: turn 26
    given: {a2: -91, memory: {0x618: d302e20f15280c23}}
    run: hl.ld.pcr [0x146], ->a2
    expect: {a2: 0x230c28150fe202d3}
  - name: turn 27
    given: {a3: -91, memory: {0x7c8: cfdb4b2df83a17e3}}
    run: hl.ld.pcr [0x1b2], ->a3
    expect: {a3: 0xe3173af82d4bdbcf}
  - name: turn 28
    given: {a4: -91, memory: {0x918: 578c08c7953c78d1}}
    run: hl.ld.pcr [0x206], ->a4
    expect: {a4: 0xd1783c95c7088c57}
  - name: turn 29
    given: {a5: -91, memory: {0x910: 4793294a408d9d4e}}
    run: hl.ld.pcr [0x204], ->a5
    expect: {a5: 0x4e9d8d404a299347}
  - name: turn 30
    given: {a6: -91, memory: {0x718: 1fd38f30d881bd45}}
    run: hl.ld.pcr [0x186], ->a6
    expect: {a6: 0x45bd81d8308fd31f}
  - name: turn 31
    given: {a7: -91, memory: {0x648: cdb96e68ff60879d}}
    run: hl.ld.pcr [0x152], ->a7
    expect: {a7: 0x9d8760ff686eb9cd}
