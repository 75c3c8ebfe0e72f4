id: PTO-AVS-AGU-SB-PCR-ALIAS-001
summary: "SB.PCR: routing, aliasing, nowhere, every code"
instruction: SB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3268cc6da0c87a43], u: [28, 29, 30, 31], memory: {0x9d4: 4d}}
    run: sb.pcr t#4, [0x235]
    expect: {memory: {0x9d4: 43}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x2f45c7f1551c926c], memory: {0x678: b7}}
    run: sb.pcr u#4, [0x15e]
    expect: {memory: {0x678: 6c}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x570: 05}}
    run: sb.pcr zero, [0x11c]
    expect: {memory: {0x570: 00}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x56f75aa286fb7b5b, memory: {0xaa8: 37}}
    run: sb.pcr sp, [0x26a]
    expect: {memory: {0xaa8: 5b}}
  - name: turn 4
    given: {tpc: 0xfffffffffffc073c, a3: 0xb9a8f7c7d37dd844, memory: {0x738: b3}}
    run: sb.pcr a3, [0xffff]
    expect: {memory: {0x738: 44}}
  - name: turn 5
    given: {tpc: 0x407e4, a4: 0x553d8c865f273b6f, memory: {0x7e4: 05}}
    run: sb.pcr a4, [-0x10000]
    expect: {memory: {0x7e4: 6f}}
  - name: turn 6
    given: {a5: 0x443412f1afcb92f5, memory: {0x504: 81}}
    run: sb.pcr a5, [0x101]
    expect: {memory: {0x504: f5}}
  - name: turn 7
    given: {a6: 0xfd20407d3087b66e, memory: {0x658: 3f}}
    run: sb.pcr a6, [0x156]
    expect: {memory: {0x658: 6e}}
  - name: turn 8
    given: {a7: 0xa5b3ecefcb38a9bd, memory: {0x990: 35}}
    run: sb.pcr a7, [0x224]
    expect: {memory: {0x990: bd}}
  - name: turn 9
    given: {ra: 0x29d9c8e7324523c7, memory: {0x688: 1d}}
    run: sb.pcr ra, [0x162]
    expect: {memory: {0x688: c7}}
  - name: turn 10
    given: {s0: 0x33bdb4d5e85cde32, memory: {0xab0: 39}}
    run: sb.pcr s0, [0x26c]
    expect: {memory: {0xab0: 32}}
  - name: turn 11
    given: {s1: 0x7935cb7562ca82be, memory: {0xa34: 05}}
    run: sb.pcr s1, [0x24d]
    expect: {memory: {0xa34: be}}
  - name: turn 12
    given: {s2: 0x73483fa7d25d1971, memory: {0x5bc: 6d}}
    run: sb.pcr s2, [0x12f]
    expect: {memory: {0x5bc: 71}}
  - name: turn 13
    given: {s3: 0x95a4286448198752, memory: {0x488: 25}}
    run: sb.pcr s3, [226]
    expect: {memory: {0x488: 52}}
  - name: turn 14
    given: {s4: 0x90d7100bcf93e6c4, memory: {0x748: fb}}
    run: sb.pcr s4, [0x192]
    expect: {memory: {0x748: c4}}
  - name: turn 15
    given: {s5: 0x5ce0709a5a9270cb, memory: {0x5e0: 63}}
    run: sb.pcr s5, [0x138]
    expect: {memory: {0x5e0: cb}}
  - name: turn 16
    given: {s6: 0x1a3c92cbbb13b73b, memory: {0x85c: d5}}
    run: sb.pcr s6, [0x1d7]
    expect: {memory: {0x85c: 3b}}
  - name: turn 17
    given: {s7: 0xc1a6b8ffa34f0f5, memory: {0x844: 7f}}
    run: sb.pcr s7, [0x1d1]
    expect: {memory: {0x844: f5}}
  - name: turn 18
    given: {s8: 0x2a442b4f47162c1c, memory: {0x50c: a1}}
    run: sb.pcr s8, [0x103]
    expect: {memory: {0x50c: 1c}}
  - name: turn 19
    given: {x0: 0xf766c8cb7d07e28f, memory: {0x6f8: 17}}
    run: sb.pcr x0, [0x17e]
    expect: {memory: {0x6f8: 8f}}
  - name: turn 20
    given: {x1: 0xdfbf6ae4d8d30b87, memory: {0x8e4: cf}}
    run: sb.pcr x1, [0x1f9]
    expect: {memory: {0x8e4: 87}}
  - name: turn 21
    given: {x2: 0x18bf1733c98f5f75, memory: {0x4bc: 5d}}
    run: sb.pcr x2, [239]
    expect: {memory: {0x4bc: 75}}
  - name: turn 22
    given: {x3: 0xae7d1b83b934f89e, memory: {0x75c: c3}}
    run: sb.pcr x3, [0x197]
    expect: {memory: {0x75c: 9e}}
  - name: turn 23
    given: {sp: 0x6df5bfffcfcad8b8, memory: {0xa68: 0f}}
    run: sb.pcr sp, [0x25a]
    expect: {memory: {0xa68: b8}}
  - name: turn 24
    given: {t: [0x516020b5c92e7f6], memory: {0x650: 35}}
    run: sb.pcr t#1, [0x154]
    expect: {memory: {0x650: f6}}
  - name: turn 25
    given: {t: [24, 0x9d5d80a1509e71cb], memory: {0x730: 4f}}
    run: sb.pcr t#2, [0x18c]
    expect: {memory: {0x730: cb}}
  - name: turn 26
    given: {t: [24, 25, 0xbeebba4b23480e84], memory: {0x9e0: 5f}}
    run: sb.pcr t#3, [0x238]
    expect: {memory: {0x9e0: 84}}
  - name: turn 27
    given: {t: [24, 25, 26, 0xe60b0d1b1c160cc4], memory: {0x4e0: 03}}
    run: sb.pcr t#4, [248]
    expect: {memory: {0x4e0: c4}}
  - name: turn 28
    given: {u: [0xa4c368277895f98], memory: {0x63c: 9f}}
    run: sb.pcr u#1, [0x14f]
    expect: {memory: {0x63c: 98}}
  - name: turn 29
    given: {u: [28, 0xf8e9f41596e952b3], memory: {0x894: 31}}
    run: sb.pcr u#2, [0x1e5]
    expect: {memory: {0x894: b3}}
  - name: turn 30
    given: {u: [28, 29, 0xf0de5a7e13e4d8de], memory: {0x8cc: cd}}
    run: sb.pcr u#3, [0x1f3]
    expect: {memory: {0x8cc: de}}
  - name: turn 31
    given: {u: [28, 29, 30, 0x25d1209635832ec3], memory: {0x6a0: d5}}
    run: sb.pcr u#4, [0x168]
    expect: {memory: {0x6a0: c3}}
