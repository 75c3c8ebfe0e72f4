id: PTO-AVS-AGU-HL-SD-PCR-ALIAS-001
summary: "HL.SD.PCR: routing, aliasing, nowhere, every code"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xcf363ba2408eaae], u: [28, 29, 30, 31], memory: {0x658: e7ac8bb0a1343311}}
    run: hl.sd.pcr t#4, [0x156]
    expect: {memory: {0x658: aeea0824ba63f30c}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x94dc8c0de600b05c], memory: {0x448: e1ee3b05619b405d}}
    run: hl.sd.pcr u#4, [210]
    expect: {memory: {0x448: 5cb000e60d8cdc94}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x700: c359acf8834afc39}}
    run: hl.sd.pcr zero, [0x180]
    expect: {memory: {0x700: 0000000000000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0xcdde8fa90790803f, memory: {0x458: 5df73ba446bbdfd1}}
    run: hl.sd.pcr sp, [214]
    expect: {memory: {0x458: 3f809007a98fdecd}}
  - name: turn 4
    given: {tpc: 0xffffffffc0000a9c, a3: 0x760b77e188cc668c, memory: {0xa98: 393462acf6ea45c9}}
    run: hl.sd.pcr a3, [0xfffffff]
    expect: {memory: {0xa98: 8c66cc88e1770b76}}
  - name: turn 5
    given: {tpc: 0x40000788, a4: 0x3f096840071956a9, memory: {0x788: 65292d542638b5c6}}
    run: hl.sd.pcr a4, [-0x10000000]
    expect: {memory: {0x788: a95619074068093f}}
  - name: turn 6
    given: {a5: 0x38366bac279fc0, memory: {0x600: a5562a4bd5fb0dc1}}
    run: hl.sd.pcr a5, [0x140]
    expect: {memory: {0x600: c09f27ac6b363800}}
  - name: turn 7
    given: {a6: 0x29dd020935cf9cdd, memory: {0x888: 17b51218497ac104}}
    run: hl.sd.pcr a6, [0x1e2]
    expect: {memory: {0x888: dd9ccf350902dd29}}
  - name: turn 8
    given: {a7: 0x5cb67d555f81d97, memory: {0x600: e7ef5fd41f0f8902}}
    run: hl.sd.pcr a7, [0x140]
    expect: {memory: {0x600: 971df855d567cb05}}
  - name: turn 9
    given: {ra: 0xee661dd15bc6791e, memory: {0x968: 070057e4cd7b2e0a}}
    run: hl.sd.pcr ra, [0x21a]
    expect: {memory: {0x968: 1e79c65bd11d66ee}}
  - name: turn 10
    given: {s0: 0x80f5cb669344d9cc, memory: {0x6e8: 6ffda8c97d1cf4c2}}
    run: hl.sd.pcr s0, [0x17a]
    expect: {memory: {0x6e8: ccd9449366cbf580}}
  - name: turn 11
    given: {s1: 0xd075d56a782b6bd3, memory: {0x9e0: c3950353ed764f2f}}
    run: hl.sd.pcr s1, [0x238]
    expect: {memory: {0x9e0: d36b2b786ad575d0}}
  - name: turn 12
    given: {s2: 0xb86cb3888cbfa91f, memory: {0x608: 9feac3d644a714d6}}
    run: hl.sd.pcr s2, [0x142]
    expect: {memory: {0x608: 1fa9bf8c88b36cb8}}
  - name: turn 13
    given: {s3: 0x41c862e3da2cfffd, memory: {0x740: 63117d780f334cc5}}
    run: hl.sd.pcr s3, [0x190]
    expect: {memory: {0x740: fdff2cdae362c841}}
  - name: turn 14
    given: {s4: 0xfa04c7ebbe07ea67, memory: {0xa88: 57fefe667b11f4ac}}
    run: hl.sd.pcr s4, [0x262]
    expect: {memory: {0xa88: 67ea07beebc704fa}}
  - name: turn 15
    given: {s5: 0xa40a33ecd05f0bf8, memory: {0x970: 47d0bcf687234c21}}
    run: hl.sd.pcr s5, [0x21c]
    expect: {memory: {0x970: f80b5fd0ec330aa4}}
  - name: turn 16
    given: {s6: 0xb916519a746cf31a, memory: {0x900: 9f050a45fefa7072}}
    run: hl.sd.pcr s6, [0x200]
    expect: {memory: {0x900: 1af36c749a5116b9}}
  - name: turn 17
    given: {s7: 0x75c7c3d9f77c4b11, memory: {0x988: 19fd785a4fb6cf1d}}
    run: hl.sd.pcr s7, [0x222]
    expect: {memory: {0x988: 114b7cf7d9c3c775}}
  - name: turn 18
    given: {s8: 0xbf76eea91ecb15c0, memory: {0x818: 9d69c86d579e8be0}}
    run: hl.sd.pcr s8, [0x1c6]
    expect: {memory: {0x818: c015cb1ea9ee76bf}}
  - name: turn 19
    given: {x0: 0x5aebf6090c94a786, memory: {0x738: b3e21ca3f7df843f}}
    run: hl.sd.pcr x0, [0x18e]
    expect: {memory: {0x738: 86a7940c09f6eb5a}}
  - name: turn 20
    given: {x1: 0x7de86749a199bc8a, memory: {0x740: 5d2ebc030cc4d488}}
    run: hl.sd.pcr x1, [0x190]
    expect: {memory: {0x740: 8abc99a14967e87d}}
  - name: turn 21
    given: {x2: 0xc397fda6aee08623, memory: {0x668: 9b3e4ac116e1a0cb}}
    run: hl.sd.pcr x2, [0x15a]
    expect: {memory: {0x668: 2386e0aea6fd97c3}}
  - name: turn 22
    given: {x3: 0x994bf00ee471e800, memory: {0x558: 51b7efb8aae04a48}}
    run: hl.sd.pcr x3, [0x116]
    expect: {memory: {0x558: 00e871e40ef04b99}}
  - name: turn 23
    given: {sp: 0x53aa437f6bc502d6, memory: {0x9a0: e9e73de47598436b}}
    run: hl.sd.pcr sp, [0x228]
    expect: {memory: {0x9a0: d602c56b7f43aa53}}
  - name: turn 24
    given: {t: [0x8fbeea93a1de889b], memory: {0x530: 0534ec5a718f3eee}}
    run: hl.sd.pcr t#1, [0x10c]
    expect: {memory: {0x530: 9b88dea193eabe8f}}
  - name: turn 25
    given: {t: [24, 0x1a6b4796cf7932c4], memory: {0x850: 7b5435e048fca0db}}
    run: hl.sd.pcr t#2, [0x1d4]
    expect: {memory: {0x850: c43279cf96476b1a}}
  - name: turn 26
    given: {t: [24, 25, 0x2cbee2c786a9c25f], memory: {0x4a0: ebab0f175f21e6df}}
    run: hl.sd.pcr t#3, [232]
    expect: {memory: {0x4a0: 5fc2a986c7e2be2c}}
  - name: turn 27
    given: {t: [24, 25, 26, 0x4b97e9fa32a0d92f], memory: {0x5e8: 1fcbc2dae2327863}}
    run: hl.sd.pcr t#4, [0x13a]
    expect: {memory: {0x5e8: 2fd9a032fae9974b}}
  - name: turn 28
    given: {u: [0x1ff9de6a84151701], memory: {0x538: a7f86bae76e58c68}}
    run: hl.sd.pcr u#1, [0x10e]
    expect: {memory: {0x538: 011715846adef91f}}
  - name: turn 29
    given: {u: [28, 0x6a4de34f03191a98], memory: {0x8a0: f95c8f901e0813a7}}
    run: hl.sd.pcr u#2, [0x1e8]
    expect: {memory: {0x8a0: 981a19034fe34d6a}}
  - name: turn 30
    given: {u: [28, 29, 0xa3361afc0e9e9947], memory: {0xaf0: 71bf8c6e47a82e98}}
    run: hl.sd.pcr u#3, [0x27c]
    expect: {memory: {0xaf0: 47999e0efc1a36a3}}
  - name: turn 31
    given: {u: [28, 29, 30, 0xcdc670fc04ce8eb5], memory: {0x728: 277843cfb575b090}}
    run: hl.sd.pcr u#4, [0x18a]
    expect: {memory: {0x728: b58ece04fc70c6cd}}
