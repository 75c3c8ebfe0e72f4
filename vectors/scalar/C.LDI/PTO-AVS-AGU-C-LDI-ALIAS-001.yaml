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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x58: c564974c905c0ca9}}
    run: c.ldi [zero, 11], ->t
    expect: {t: [0xa90c5c904c9764c5]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x5c0], memory: {0x608: b1156cbbcf96d621}}
    run: c.ldi [t#1, 9], ->t
    expect: {t: [0x21d696cfbb6c15b1, 0x5c0]}
  - name: turn 25
    given: {t: [24, 0x520], memory: {0x580: 7b33a963d324dfac}}
    run: c.ldi [t#2, 12], ->t
    expect: {t: [0xacdf24d363a9337b, 24, 0x520]}
  - name: turn 26
    given: {t: [24, 25, 0x910], memory: {0x988: 93c318150b613090}}
    run: c.ldi [t#3, 15], ->t
    expect: {t: [0x9030610b1518c393, 24, 25, 0x910]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x778], memory: {0x708: afc71b5d559f1586}}
    run: c.ldi [t#4, -14], ->t
    expect: {t: [0x86159f555d1bc7af, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x508], memory: {0x4b0: ed1ed9f1be871ccd}}
    run: c.ldi [u#1, -11], ->t
    expect: {t: [0xcd1c87bef1d91eed]}
  - name: turn 29
    given: {u: [28, 0x7c8], memory: {0x788: 575afe8bd5e543aa}}
    run: c.ldi [u#2, -8], ->t
    expect: {t: [0xaa43e5d58bfe5a57]}
  - name: turn 30
    given: {u: [28, 29, 0x598], memory: {0x570: 7fca95b01cc510f6}}
    run: c.ldi [u#3, -5], ->t
    expect: {t: [0xf610c51cb095ca7f]}
  - name: turn 31
    given: {u: [28, 29, 30, 0xa28], memory: {0xa18: cfbfeb2fc3f47966}}
    run: c.ldi [u#4, -2], ->t
    expect: {t: [0x6679f4c32febbfcf]}
  - name: turns 0
    given: {sp: 0x7c8, memory: {0x7d0: 0f2b2bcae55de054}}
    run: c.ldi [sp, 1], ->t; c.movr t#1, ->a0
    expect: {a0: 0x54e05de5ca2b2b0f, t: [0x54e05de5ca2b2b0f]}
  - name: turns 1 to 2
    given: {a0: 0x660, a1: 0x480, memory: {0x4b8: 038f3befaea407da, 0x680: 136234ef62e2b220}}
    run: c.ldi [a0, 4], ->t; c.movr t#1, ->sp; c.ldi [a1, 7], ->t; c.movr t#1, ->a2
    expect: {sp: 0x20b2e262ef346213, a2: 0xda07a4aeef3b8f03, t: [0xda07a4aeef3b8f03, 0x20b2e262ef346213]}
  - name: turns 3 to 6
    given: {a2: 0x768, a3: 0x9d0, a4: 0x668, a5: 0x618, memory: {0x5b0: dff09bdfa39c25b6, 0x5e8: 59ebfb9372de2471, 0x7b8: 91e8032d7ab94211, 0xa38: f93d61d86d881672}}
    run: c.ldi [a2, 10], ->t; c.movr t#1, ->sp; c.ldi [a3, 13], ->t; c.movr t#1, ->a0; c.ldi [a4, -16], ->t; c.movr t#1, ->a1; c.ldi [a5, -13], ->t; c.movr t#1, ->a6
    expect: {sp: 0x1142b97a2d03e891, a0: 0x7216886dd8613df9, a1: 0x7124de7293fbeb59, a6: 0xb6259ca3df9bf0df, t: [0xb6259ca3df9bf0df, 0x7124de7293fbeb59, 0x7216886dd8613df9, 0x1142b97a2d03e891]}
  - name: turns 7 to 14
    given: {a6: 0x890, a7: 0xa10, ra: 0x5d8, s0: 0x728, s1: 0x928, s2: 0x788, s3: 0x488, s4: 0x900, memory: {0x4c8: 2d34a381c649119c, 0x5b8: 6d979b24d593ccbb, 0x720: bfbd8772e9cafb85, 0x7b0: 1f56198855b6f8ea, 0x840: 55066b0f0f3f2538, 0x938: 77c062272892023b, 0x958: c3c973c3bdc8edc9, 0x9d8: 0399286f6e6370d8}}
    run: |
      c.ldi [a6, -10], ->t
      c.movr t#1, ->sp
      c.ldi [a7, -7], ->t
      c.movr t#1, ->a0
      c.ldi [ra, -4], ->t
      c.movr t#1, ->a1
      c.ldi [s0, -1], ->t
      c.movr t#1, ->a2
      c.ldi [s1, 2], ->t
      c.movr t#1, ->a3
      c.ldi [s2, 5], ->t
      c.movr t#1, ->a4
      c.ldi [s3, 8], ->t
      c.movr t#1, ->a5
      c.ldi [s4, 11], ->t
      c.movr t#1, ->s5
    expect: {sp: 0x38253f0f0f6b0655, a0: 0xd870636e6f289903, a1: 0xbbcc93d5249b976d, a2: 0x85fbcae97287bdbf, a3: 0x3b0292282762c077, a4: 0xeaf8b6558819561f, a5: 0x9c1149c681a3342d, s5: 0xc9edc8bdc373c9c3, t: [0xc9edc8bdc373c9c3, 0x9c1149c681a3342d, 0xeaf8b6558819561f, 0x3b0292282762c077]}
  - name: turns 15 to 22
    given: {s5: 0x3f0, s6: 0x820, s7: 0x910, s8: 0x528, x0: 0x820, x1: 0x668, x2: 0x688, x3: 0x878, memory: {0x460: 4db40b5ed5255a6e, 0x4e0: 2f33385b070a93b1, 0x650: 83b53c707359854a, 0x688: 47b10ac736b50b84, 0x7a8: 2fddeeec1fd99633, 0x7f0: 45062cc0fd86aa7f, 0x890: 619940693290497f, 0x8b0: 51647ee1711c4179}}
    run: |
      c.ldi [s5, 14], ->t
      c.movr t#1, ->sp
      c.ldi [s6, -15], ->t
      c.movr t#1, ->a0
      c.ldi [s7, -12], ->t
      c.movr t#1, ->a1
      c.ldi [s8, -9], ->t
      c.movr t#1, ->a2
      c.ldi [x0, -6], ->t
      c.movr t#1, ->a3
      c.ldi [x1, -3], ->t
      c.movr t#1, ->a4
      c.ldi [x2, 0], ->t
      c.movr t#1, ->a5
      c.ldi [x3, 3], ->t
      c.movr t#1, ->a6
    expect: {sp: 0x6e5a25d55e0bb44d, a0: 0x3396d91feceedd2f, a1: 0x79411c71e17e6451, a2: 0xb1930a075b38332f, a3: 0x7faa86fdc02c0645, a4: 0x4a855973703cb583, a5: 0x840bb536c70ab147, a6: 0x7f49903269409961, t: [0x7f49903269409961, 0x840bb536c70ab147, 0x4a855973703cb583, 0x7faa86fdc02c0645]}
  - name: turns 23
    given: {sp: 0x8d8, memory: {0x908: 0765a9a8ce6dcb0a}}
    run: c.ldi [sp, 6], ->t; c.movr t#1, ->a0
    expect: {a0: 0xacb6dcea8a96507, t: [0xacb6dcea8a96507]}
