id: PTO-AVS-SCALAR-SD-DECODE-001
summary: The fixed bits and the fields of SD
instruction: SD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x990, s3: 0xe4c252157c0b4af1, u: [1], memory: {0x998: 29d5d3b0f6ed1d54}}
    run: sd s3, [a7, u#1.sw<<3]
    expect: {memory: {0x998: f14a0b7c1552c2e4}}
  - name: pattern 2
    given: {a7: 0xd25b6bd8fe8b8409, t: [24, 25, 0xfffffff8000004b8, -8], memory: {0x478: 29bdd05bd96a671c}}
    run: sd a7, [t#3, t#4.uw<<3]
    expect: {memory: {0x478: 09848bfed86b5bd2}}
  - name: pattern 3
    given: {a0: 2, x3: 0x5b8, u: [0x6b2ea2f9383d7586], memory: {0x5c8: 57c727d80dafe13f}}
    run: sd u#1, [x3, a0.sw<<3]
    expect: {memory: {0x5c8: 86753d38f9a22e6b}}
  - name: pattern 4
    given: {a2: 0x510, s8: 15, x3: 0xfcc0416b7f897e0d, memory: {0x588: 2b90a4218545e40c}}
    run: sd x3, [a2, s8<<3]
    expect: {memory: {0x588: 0d7e897f6b41c0fc}}
  - name: pattern 5
    given: {s2: -9, s6: 0xfffffff800000b28, s7: 0xbfa10dda70de9d1e, memory: {0xae0: 63d05990a7d4b2d9}}
    run: sd s7, [s6, s2.uw<<3]
    expect: {memory: {0xae0: 1e9dde70da0da1bf}}
  - name: pattern 6
    given: {sp: 0xc2271b608121ab99, a2: 10, s3: 0x568, memory: {0x518: 27d76f96d8378103}}
    run: sd sp, [s3, a2.neg<<3]
    expect: {memory: {0x518: 99ab2181601b27c2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x909948737ba8f888, a1: 0x5b0, a2: -1, memory: {0x5a8: ab733e3fff0c8c14}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1041b04b
  - name: bit 2
    run: 0x1041b04d
  - name: bit 7
    run: 0x1041b0c9
  - name: bit 8
    run: 0x1041b149
  - name: bit 9
    run: 0x1041b249
  - name: bit 10
    run: 0x1041b449
  - name: bit 11
    run: 0x1041b849
