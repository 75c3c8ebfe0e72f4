id: PTO-AVS-AGU-SD-PCR-ALIAS-001
summary: "SD.PCR: routing, aliasing, nowhere, every code"
instruction: SD.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xeb894f24b1350a5e], u: [28, 29, 30, 31], memory: {0x848: 452dac6b5bd0d006}}
    run: sd.pcr t#4, [0x1d2]
    expect: {memory: {0x848: 5e0a35b1244f89eb}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xbd697182bbc62b62], memory: {0x5c0: 2f2da99049dfa2da}}
    run: sd.pcr u#4, [0x130]
    expect: {memory: {0x5c0: 622bc6bb827169bd}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x8c0: 252a01e5cbc51deb}}
    run: sd.pcr zero, [0x1f0]
    expect: {memory: {0x8c0: 0000000000000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0xf1e914efdf38ceae, memory: {0x9b8: 339ea57cc70167ba}}
    run: sd.pcr sp, [0x22e]
    expect: {memory: {0x9b8: aece38dfef14e9f1}}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0714, a3: 0xa00aafd2177ee1e7, memory: {0x710: 1d439df956419daf}}
    run: sd.pcr a3, [0xffff]
    expect: {memory: {0x710: e7e17e17d2af0aa0}}
  - name: turn 5
    given: {tpc: 0x40658, a4: 0x105c471c17fe2be6, memory: {0x658: 2b92a3b77a4154ea}}
    run: sd.pcr a4, [-0x10000]
    expect: {memory: {0x658: e62bfe171c475c10}}
  - name: turn 6
    given: {a5: 0x7f6090e36fe70e41, memory: {0x508: e37b352fcdf71498}}
    run: sd.pcr a5, [0x102]
    expect: {memory: {0x508: 410ee76fe390607f}}
  - name: turn 7
    given: {a6: 0xccd2e57c2e92423e, memory: {0x790: ffdf03817d7a41d6}}
    run: sd.pcr a6, [0x1a4]
    expect: {memory: {0x790: 3e42922e7ce5d2cc}}
  - name: turn 8
    given: {a7: 0x92deb260b5563534, memory: {0x7d8: c794c68768972f74}}
    run: sd.pcr a7, [0x1b6]
    expect: {memory: {0x7d8: 343556b560b2de92}}
  - name: turn 9
    given: {ra: 0x69409293ceb469de, memory: {0x598: 6d42a62f1889bbe9}}
    run: sd.pcr ra, [0x126]
    expect: {memory: {0x598: de69b4ce93924069}}
  - name: turn 10
    given: {s0: 0xab95510cab9dfefa, memory: {0x7d0: b97190ee6a286eeb}}
    run: sd.pcr s0, [0x1b4]
    expect: {memory: {0x7d0: fafe9dab0c5195ab}}
  - name: turn 11
    given: {s1: 0x5a9f1c046a2c5442, memory: {0x908: bb893fba9da5423d}}
    run: sd.pcr s1, [0x202]
    expect: {memory: {0x908: 42542c6a041c9f5a}}
  - name: turn 12
    given: {s2: 0x9a83f9028537b1ee, memory: {0x508: 3dbc6cf9ab084b61}}
    run: sd.pcr s2, [0x102]
    expect: {memory: {0x508: eeb1378502f9839a}}
  - name: turn 13
    given: {s3: 0x77d395ec63ede6f, memory: {0x790: 993d088e63e7781d}}
    run: sd.pcr s3, [0x1a4]
    expect: {memory: {0x790: 6fde3ec65e397d07}}
  - name: turn 14
    given: {s4: 0x5d23b40e653f1252, memory: {0x5b0: 5df911db3d51a7d2}}
    run: sd.pcr s4, [0x12c]
    expect: {memory: {0x5b0: 52123f650eb4235d}}
  - name: turn 15
    given: {s5: 0xc3d5003be9eaea4e, memory: {0x9f0: c7b151f74c0ebba1}}
    run: sd.pcr s5, [0x23c]
    expect: {memory: {0x9f0: 4eeaeae93b00d5c3}}
  - name: turn 16
    given: {s6: 0xc419acab1dad987, memory: {0xab0: 179bd3ea7171ede6}}
    run: sd.pcr s6, [0x26c]
    expect: {memory: {0xab0: 87d9dab1ca9a410c}}
  - name: turn 17
    given: {s7: 0x699e31d09730fda7, memory: {0x958: c72d635c7c0b46c0}}
    run: sd.pcr s7, [0x216]
    expect: {memory: {0x958: a7fd3097d0319e69}}
  - name: turn 18
    given: {s8: 0x774ebaa1ce6e98ff, memory: {0x598: 6fda6a0ca44d0db0}}
    run: sd.pcr s8, [0x126]
    expect: {memory: {0x598: ff986ecea1ba4e77}}
  - name: turn 19
    given: {x0: 0xc0a7c190c803ce21, memory: {0xad0: 2f5c811ad0159d81}}
    run: sd.pcr x0, [0x274]
    expect: {memory: {0xad0: 21ce03c890c1a7c0}}
  - name: turn 20
    given: {x1: 0x30f92daa52cbc47e, memory: {0x640: b5fa3e8e7d3ab5b5}}
    run: sd.pcr x1, [0x150]
    expect: {memory: {0x640: 7ec4cb52aa2df930}}
  - name: turn 21
    given: {x2: 0xd591decee643c3c0, memory: {0x988: 5bfef41abc2ef657}}
    run: sd.pcr x2, [0x222]
    expect: {memory: {0x988: c0c343e6cede91d5}}
  - name: turn 22
    given: {x3: 0x8eb84f56c70bbb9, memory: {0x9c8: 8bdefada16591a53}}
    run: sd.pcr x3, [0x232]
    expect: {memory: {0x9c8: b9bb706cf584eb08}}
  - name: turn 23
    given: {sp: 0x7a0bd7938b1d5ea6, memory: {0x698: 1f2ad068778844d4}}
    run: sd.pcr sp, [0x166]
    expect: {memory: {0x698: a65e1d8b93d70b7a}}
  - name: turn 24
    given: {t: [0xdcc4f3e2e21d31f2], memory: {0x8e0: ff935835f705a86e}}
    run: sd.pcr t#1, [0x1f8]
    expect: {memory: {0x8e0: f2311de2e2f3c4dc}}
  - name: turn 25
    given: {t: [24, 0xf5751ffb996afcb4], memory: {0x710: 31c48a9eea70eb31}}
    run: sd.pcr t#2, [0x184]
    expect: {memory: {0x710: b4fc6a99fb1f75f5}}
  - name: turn 26
    given: {t: [24, 25, 0x55404dae0ea22fe], memory: {0x5b8: 3fb87e82930ba5ba}}
    run: sd.pcr t#3, [0x12e]
    expect: {memory: {0x5b8: fe22eae0da045405}}
  - name: turn 27
    given: {t: [24, 25, 26, 0xca810e7c5e0a6f9b], memory: {0x500: 7dfb3d552a5d571b}}
    run: sd.pcr t#4, [0x100]
    expect: {memory: {0x500: 9b6f0a5e7c0e81ca}}
  - name: turn 28
    given: {u: [0xa36098f4a78814ba], memory: {0x910: 0da8e5f2f36e545e}}
    run: sd.pcr u#1, [0x204]
    expect: {memory: {0x910: ba1488a7f49860a3}}
  - name: turn 29
    given: {u: [28, 0x8028ad00d6202d1d], memory: {0x758: 73ca9fa4d66ef842}}
    run: sd.pcr u#2, [0x196]
    expect: {memory: {0x758: 1d2d20d600ad2880}}
  - name: turn 30
    given: {u: [28, 29, 0xfc7bb054d9e9d56b], memory: {0x660: 9f0073f3c9ccc4bf}}
    run: sd.pcr u#3, [0x158]
    expect: {memory: {0x660: 6bd5e9d954b07bfc}}
  - name: turn 31
    given: {u: [28, 29, 30, 0x74bfa4e8a3c595f2], memory: {0x730: 7d09872cdbd2fbfe}}
    run: sd.pcr u#4, [0x18c]
    expect: {memory: {0x730: f295c5a3e8a4bf74}}
