id: PTO-AVS-SCALAR-SD-U-DECODE-001
summary: The fixed bits and the fields of SD.U
instruction: SD.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x56c, a6: -12, u: [28, 29, 30, 0xf8a92915e69ac322], memory: {0x560: 113d03c9928fbce0}}
    run: sd.u u#4, [a3, a6.sw]
    expect: {memory: {0x560: 22c39ae61529a9f8}}
  - name: pattern 2
    given: {a4: -1, x2: 0x88c4ca7300a66e5c, t: [0xffffffff00000ae9], memory: {0xae8: 5d1b2f557aa3f6a6}}
    run: sd.u x2, [t#1, a4.uw]
    expect: {memory: {0xae8: 5c6ea60073cac488}}
  - name: pattern 3
    given: {a7: 0x6c311421ce8eea2a, s7: 0x680, s8: -8, memory: {0x688: ebfa048e820562d1}}
    run: sd.u a7, [s7, s8.neg]
    expect: {memory: {0x688: 2aea8ece2114316c}}
  - name: pattern 4
    given: {a3: -13, a5: 0xffffffff00000905, ra: 0x1dc3acff8eea2943, memory: {0x8f8: df27a80c9aa48ce3}}
    run: sd.u ra, [a5, a3.uw]
    expect: {memory: {0x8f8: 4329ea8effacc31d}}
  - name: pattern 5
    given: {s6: 0x85270b64f4d2135e, t: [24, 0xa97], u: [28, 1], memory: {0xa98: d95fb8d1d979a17a}}
    run: sd.u s6, [t#2, u#2]
    expect: {memory: {0xa98: 5e13d2f4640b2785}}
  - name: pattern 6
    given: {a2: 0xcffe35e1736e58ed, s3: 0x5f9, t: [24, 25, -9], memory: {0x5f0: bf4c596150bf1ce2}}
    run: sd.u a2, [s3, t#3.sw]
    expect: {memory: {0x5f0: ed586e73e135fecf}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5118c5a7880d3b68, a1: 0x8ce, a2: 2, memory: {0x8d0: 97753eeb759370d5}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x1041f04d
  - name: bit 3
    run: 0x1041f041
  - name: bit 5
    run: 0x1041f069
  - name: bit 7
    run: 0x1041f0c9
  - name: bit 8
    run: 0x1041f149
  - name: bit 9
    run: 0x1041f249
  - name: bit 10
    run: 0x1041f449
  - name: bit 11
    run: 0x1041f849
