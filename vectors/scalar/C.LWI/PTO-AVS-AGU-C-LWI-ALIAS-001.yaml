id: PTO-AVS-AGU-C-LWI-ALIAS-001
summary: "C.LWI: routing, aliasing, nowhere, every code"
instruction: C.LWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x93c], u: [28, 29, 30, 31], memory: {0x938: a752097d}}
    run: c.lwi [t#4, -1], ->t
    expect: {t: [0x7d0952a7, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x958], memory: {0x924: 79af39f9}}
    run: c.lwi [u#4, -13], ->t
    expect: {t: [0xfffffffff939af79, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x30: 2517d43b}}
    run: c.lwi [zero, 12], ->t
    expect: {t: [0x3bd41725]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x4f0], memory: {0x514: 998e67f5}}
    run: c.lwi [t#1, 9], ->t
    expect: {t: [0xfffffffff5678e99, 0x4f0]}
  - name: turn 25
    given: {t: [24, 0x464], memory: {0x494: 61f2c640}}
    run: c.lwi [t#2, 12], ->t
    expect: {t: [0x40c6f261, 24, 0x464]}
  - name: turn 26
    given: {t: [24, 25, 0x88c], memory: {0x8c8: 8d8ab52c}}
    run: c.lwi [t#3, 15], ->t
    expect: {t: [0x2cb58a8d, 24, 25, 0x88c]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x844], memory: {0x80c: 5bbd195c}}
    run: c.lwi [t#4, -14], ->t
    expect: {t: [0x5c19bd5b, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x970], memory: {0x944: 33073815}}
    run: c.lwi [u#1, -11], ->t
    expect: {t: [0x15380733]}
  - name: turn 29
    given: {u: [28, 0x768], memory: {0x748: 414c6c59}}
    run: c.lwi [u#2, -8], ->t
    expect: {t: [0x596c4c41]}
  - name: turn 30
    given: {u: [28, 29, 0xa3c], memory: {0xa28: 9b0e2dee}}
    run: c.lwi [u#3, -5], ->t
    expect: {t: [0xffffffffee2d0e9b]}
  - name: turn 31
    given: {u: [28, 29, 30, 0xab8], memory: {0xab0: b5993dd2}}
    run: c.lwi [u#4, -2], ->t
    expect: {t: [0xffffffffd23d99b5]}
  - name: turns 0
    given: {sp: 0xa50, memory: {0xa54: 91679355}}
    run: c.lwi [sp, 1], ->t; c.movr t#1, ->a0
    expect: {a0: 0x55936791, t: [0x55936791]}
  - name: turns 1 to 2
    given: {a0: 0x938, a1: 0x858, memory: {0x874: 9b967d69, 0x948: 714dac35}}
    run: c.lwi [a0, 4], ->t; c.movr t#1, ->sp; c.lwi [a1, 7], ->t; c.movr t#1, ->a2
    expect: {sp: 0x35ac4d71, a2: 0x697d969b, t: [0x697d969b, 0x35ac4d71]}
  - name: turns 3 to 6
    given: {a2: 0x4c4, a3: 0x464, a4: 0x4d0, a5: 0x794, memory: {0x490: ffe8f2a000000000 2bb53c84, 0x4ec: b5148781, 0x760: 1d32dc27}}
    run: c.lwi [a2, 10], ->t; c.movr t#1, ->sp; c.lwi [a3, 13], ->t; c.movr t#1, ->a0; c.lwi [a4, -16], ->t; c.movr t#1, ->a1; c.lwi [a5, -13], ->t; c.movr t#1, ->a6
    expect: {sp: 0xffffffff818714b5, a0: 0xffffffff843cb52b, a1: 0xffffffffa0f2e8ff, a6: 0x27dc321d, t: [0x27dc321d, 0xffffffffa0f2e8ff, 0xffffffff843cb52b, 0xffffffff818714b5]}
  - name: turns 7 to 14
    given: {a6: 0x9c8, a7: 0x6ac, ra: 0x5cc, s0: 0xab0, s1: 0xa68, s2: 0x88c, s3: 0x72c, s4: 0x7f4, memory: {0x5bc: 3f308949, 0x690: 7fa162df, 0x74c: 51e54415, 0x820: 05972db0, 0x8a0: 43f36d7b, 0x9a0: 6d3a2333, 0xa70: 775681f1, 0xaac: 31e7b504}}
    run: |
      c.lwi [a6, -10], ->t
      c.movr t#1, ->sp
      c.lwi [a7, -7], ->t
      c.movr t#1, ->a0
      c.lwi [ra, -4], ->t
      c.movr t#1, ->a1
      c.lwi [s0, -1], ->t
      c.movr t#1, ->a2
      c.lwi [s1, 2], ->t
      c.movr t#1, ->a3
      c.lwi [s2, 5], ->t
      c.movr t#1, ->a4
      c.lwi [s3, 8], ->t
      c.movr t#1, ->a5
      c.lwi [s4, 11], ->t
      c.movr t#1, ->s5
    expect: {sp: 0x33233a6d, a0: 0xffffffffdf62a17f, a1: 0x4989303f, a2: 0x4b5e731, a3: 0xfffffffff1815677, a4: 0x7b6df343, a5: 0x1544e551, s5: 0xffffffffb02d9705, t: [0xffffffffb02d9705, 0x1544e551, 0x7b6df343, 0xfffffffff1815677]}
  - name: turns 15 to 22
    given: {s5: 0x66c, s6: 0x4c8, s7: 0x8e0, s8: 0x8e8, x0: 0xa4c, x1: 0x964, x2: 0x474, x3: 0x488, memory: {0x474: 9f7fc9a0, 0x48c: dfcb61ce00000000 f92f4895, 0x6a4: 4574308d, 0x8b0: 2f2c331d, 0x8c4: 09f5aded, 0x958: c114d0d4, 0xa34: c30cbb41}}
    run: |
      c.lwi [s5, 14], ->t
      c.movr t#1, ->sp
      c.lwi [s6, -15], ->t
      c.movr t#1, ->a0
      c.lwi [s7, -12], ->t
      c.movr t#1, ->a1
      c.lwi [s8, -9], ->t
      c.movr t#1, ->a2
      c.lwi [x0, -6], ->t
      c.movr t#1, ->a3
      c.lwi [x1, -3], ->t
      c.movr t#1, ->a4
      c.lwi [x2, 0], ->t
      c.movr t#1, ->a5
      c.lwi [x3, 3], ->t
      c.movr t#1, ->a6
    expect: {sp: 0xffffffff8d307445, a0: 0xffffffffce61cbdf, a1: 0x1d332c2f, a2: 0xffffffffedadf509, a3: 0x41bb0cc3, a4: 0xffffffffd4d014c1, a5: 0xffffffffa0c97f9f, a6: 0xffffffff95482ff9, t: [0xffffffff95482ff9, 0xffffffffa0c97f9f, 0xffffffffd4d014c1, 0x41bb0cc3]}
  - name: turns 23
    given: {sp: 0x6f0, memory: {0x708: 6d776fad}}
    run: c.lwi [sp, 6], ->t; c.movr t#1, ->a0
    expect: {a0: 0xffffffffad6f776d, t: [0xffffffffad6f776d]}
