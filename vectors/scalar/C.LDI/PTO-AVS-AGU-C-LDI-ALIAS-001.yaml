id: PTO-AVS-AGU-C-LDI-ALIAS-001
summary: "C.LDI: routing, aliasing, nowhere, every code"
instruction: C.LDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8f8], u: [28, 29, 30, 31], memory: {0x8c0: 97cdbe085635ac57}}
    run: c.ldi [t#4, -7], ->t
    expect: {t: [0x57ac355608becd97, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x6d0], memory: {0x6e0: 8147ffd594de7b1c}}
    run: c.ldi [u#4, 2], ->t
    expect: {t: [0x1c7bde94d5ff4781, 24, 25, 26]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x8c0], memory: {0x908: 0765a9a8ce6dcb0a}}
    run: c.ldi [t#1, 9], ->t
    expect: {t: [0xacb6dcea8a96507, 0x8c0]}
  - name: turn 25
    given: {t: [24, 0x5a8], memory: {0x608: b1156cbbcf96d621}}
    run: c.ldi [t#2, 12], ->t
    expect: {t: [0x21d696cfbb6c15b1, 24, 0x5a8]}
  - name: turn 26
    given: {t: [24, 25, 0x508], memory: {0x580: 7b33a963d324dfac}}
    run: c.ldi [t#3, 15], ->t
    expect: {t: [0xacdf24d363a9337b, 24, 25, 0x508]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x9f8], memory: {0x988: 93c318150b613090}}
    run: c.ldi [t#4, -14], ->t
    expect: {t: [0x9030610b1518c393, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x760], memory: {0x708: afc71b5d559f1586}}
    run: c.ldi [u#1, -11], ->t
    expect: {t: [0x86159f555d1bc7af]}
  - name: turn 29
    given: {u: [28, 0x4f0], memory: {0x4b0: ed1ed9f1be871ccd}}
    run: c.ldi [u#2, -8], ->t
    expect: {t: [0xcd1c87bef1d91eed]}
  - name: turn 30
    given: {u: [28, 29, 0x7b0], memory: {0x788: 575afe8bd5e543aa}}
    run: c.ldi [u#3, -5], ->t
    expect: {t: [0xaa43e5d58bfe5a57]}
  - name: turn 31
    given: {u: [28, 29, 30, 0x580], memory: {0x570: 7fca95b01cc510f6}}
    run: c.ldi [u#4, -2], ->t
    expect: {t: [0xf610c51cb095ca7f]}
  - name: turns 1
    given: {sp: 0x708, memory: {0x728: e55de054ed9a6648}}
    run: c.ldi [sp, 4], ->t; c.movr t#1, ->a0
    expect: {a0: 0x48669aed54e05de5, t: [0x48669aed54e05de5]}
  - name: turns 2 to 3
    given: {a0: 0x698, a1: 0x558, memory: {0x5a8: cf1da3247af9c7c0, 0x6d0: 63e2b220d1a6570f}}
    run: c.ldi [a0, 7], ->t; c.movr t#1, ->sp; c.ldi [a1, 10], ->t; c.movr t#1, ->a2
    expect: {sp: 0xf57a6d120b2e263, a2: 0xc0c7f97a24a31dcf, t: [0xc0c7f97a24a31dcf, 0xf57a6d120b2e263]}
  - name: turns 4 to 7
    given: {a2: 0x540, a3: 0x820, a4: 0xa00, a5: 0x600, memory: {0x5a8: 6bd19abfa869d7f2 dff09bdfa39c25b6, 0x7a0: 6d8816724f5ccb35, 0x998: 59ebfb9372de2471}}
    run: |
      c.ldi [a2, 13], ->t
      c.movr t#1, ->sp
      c.ldi [a3, -16], ->t
      c.movr t#1, ->a0
      c.ldi [a4, -13], ->t
      c.movr t#1, ->a1
      c.ldi [a5, -10], ->t
      c.movr t#1, ->a6
    expect: {sp: 0xf2d769a8bf9ad16b, a0: 0x35cb5c4f7216886d, a1: 0x7124de7293fbeb59, a6: 0xb6259ca3df9bf0df, t: [0xb6259ca3df9bf0df, 0x7124de7293fbeb59, 0x35cb5c4f7216886d, 0xf2d769a8bf9ad16b]}
  - name: turns 8 to 15
    given: {a6: 0x878, a7: 0x9f8, ra: 0x5c0, s0: 0x710, s1: 0x910, s2: 0x770, s3: 0x470, s4: 0x8e8, memory: {0x4c8: 2d34a381c649119c, 0x5b8: 6d979b24d593ccbb, 0x720: bfbd8772e9cafb85, 0x7b0: 1f56198855b6f8ea, 0x840: 55066b0f0f3f2538, 0x938: 77c062272892023b, 0x958: c3c973c3bdc8edc9, 0x9d8: 0399286f6e6370d8}}
    run: |
      c.ldi [a6, -7], ->t
      c.movr t#1, ->sp
      c.ldi [a7, -4], ->t
      c.movr t#1, ->a0
      c.ldi [ra, -1], ->t
      c.movr t#1, ->a1
      c.ldi [s0, 2], ->t
      c.movr t#1, ->a2
      c.ldi [s1, 5], ->t
      c.movr t#1, ->a3
      c.ldi [s2, 8], ->t
      c.movr t#1, ->a4
      c.ldi [s3, 11], ->t
      c.movr t#1, ->a5
      c.ldi [s4, 14], ->t
      c.movr t#1, ->s5
    expect: {sp: 0x38253f0f0f6b0655, a0: 0xd870636e6f289903, a1: 0xbbcc93d5249b976d, a2: 0x85fbcae97287bdbf, a3: 0x3b0292282762c077, a4: 0xeaf8b6558819561f, a5: 0x9c1149c681a3342d, s5: 0xc9edc8bdc373c9c3, t: [0xc9edc8bdc373c9c3, 0x9c1149c681a3342d, 0xeaf8b6558819561f, 0x3b0292282762c077]}
  - name: turns 16 to 23
    given: {s5: 0x4d8, s6: 0x808, s7: 0x8f8, s8: 0x510, x0: 0x808, x1: 0x650, x2: 0x670, x3: 0x860, memory: {0x460: 4db40b5ed5255a6e, 0x4e0: 2f33385b070a93b1, 0x650: 83b53c707359854a, 0x688: 47b10ac736b50b84, 0x7a8: 2fddeeec1fd99633, 0x7f0: 45062cc0fd86aa7f, 0x890: 619940693290497f, 0x8b0: 51647ee1711c4179}}
    run: |
      c.ldi [s5, -15], ->t
      c.movr t#1, ->sp
      c.ldi [s6, -12], ->t
      c.movr t#1, ->a0
      c.ldi [s7, -9], ->t
      c.movr t#1, ->a1
      c.ldi [s8, -6], ->t
      c.movr t#1, ->a2
      c.ldi [x0, -3], ->t
      c.movr t#1, ->a3
      c.ldi [x1, 0], ->t
      c.movr t#1, ->a4
      c.ldi [x2, 3], ->t
      c.movr t#1, ->a5
      c.ldi [x3, 6], ->t
      c.movr t#1, ->a6
    expect: {sp: 0x6e5a25d55e0bb44d, a0: 0x3396d91feceedd2f, a1: 0x79411c71e17e6451, a2: 0xb1930a075b38332f, a3: 0x7faa86fdc02c0645, a4: 0x4a855973703cb583, a5: 0x840bb536c70ab147, a6: 0x7f49903269409961, t: [0x7f49903269409961, 0x840bb536c70ab147, 0x4a855973703cb583, 0x7faa86fdc02c0645]}
