id: PTO-AVS-AGU-HL-SWI-ALIAS-001
summary: "HL.SWI: routing, aliasing, nowhere, every code"
instruction: HL.SWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x1779dbb3397f51ef], u: [28, 29, 30, 0x820], memory: {0x80c: 9fad0c82}}
    run: hl.swi t#4, [u#4, -5]
    expect: {memory: {0x80c: ef517f39}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9c0], u: [28, 29, 30, 0x8a14166cb7dfcd3c], memory: {0x9d0: 3bfdafb3}}
    run: hl.swi u#4, [t#4, 4]
    expect: {memory: {0x9d0: 3ccddfb7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x944, memory: {0x978: bf2f509f}}
    run: hl.swi x3, [x3, 13]
    expect: {memory: {0x978: 44090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x498, memory: {0x490: 1f8ec9af}}
    run: hl.swi zero, [a0, -2]
    expect: {memory: {0x490: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xb5d8a963f6c1ff6, memory: {0x24: 4d7c5a52}}
    run: hl.swi a0, [zero, 9]
    expect: {memory: {0x24: f61f6c3f}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x8aa2aed9a3ce49b4, a0: 0x4292ad9013cd2, a1: 0x3fe10f7ad52d0177, a2: 0x2d64257212341f4e, a3: 0x20855f3177ebe709, a4: 0x7f15018857b6a2d4, a5: 0x580083d30489f21e, a6: 0x936030d74bf49e0b, a7: 0x34cf1dea799fc35e, ra: 0x78cd065444e7de0, s0: 0x37046bb937764435, s2: 0x550, s3: 0x86c, s4: 0x7ec, s5: 0x964, s6: 0xffffffffff800650, s7: 0x800764, s8: 0x484, x0: 0x860, x1: 0x5f0, x2: 0x80c, x3: 0xad4, memory: {0x4bc: 3b385eb5, 0x560: 351586ba, 0x5d8: 75ba8f7d, 0x64c: 91c0d193, 0x764: 95d8f064, 0x7f0: c9003bbd, 0x810: 8b552afa, 0x834: b9c1471e, 0x86c: 4d645fac, 0x960: a1fceb6f, 0xad8: 2fb18104}}
    run: |
      hl.swi sp, [s2, 4]
      hl.swi a0, [s3, 0]
      hl.swi a1, [s4, 1]
      hl.swi a2, [s5, -1]
      hl.swi a3, [s6, 0x1fffff]
      hl.swi a4, [s7, -0x200000]
      hl.swi a5, [s8, 14]
      hl.swi a6, [x0, -11]
      hl.swi a7, [x1, -6]
      hl.swi ra, [x2, 1]
      hl.swi s0, [x3, 1]
    expect: {memory: {0x4bc: 1ef28904, 0x560: b449cea3, 0x5d8: 5ec39f79, 0x64c: 09e7eb77, 0x764: d4a2b657, 0x7f0: 77012dd5, 0x810: e07d4e44, 0x834: 0b9ef44b, 0x86c: d23c01d9, 0x960: 4e1f3412, 0xad8: 35447637}}
  - name: turns 11 to 21
    given: {sp: 0x99c, a0: 0x5a0, a1: 0x868, a2: 0xaf0, a3: 0x6a4, a4: 0x8ac, a5: 0x968, a6: 0x640, a7: 0x8c8, ra: 0xa68, s0: 0x780, s1: 0x1087777bf70d2a20, s2: 0xb0f45b00029bf627, s3: 0x7fc60ad3b154f693, s4: 0x285223fc1d35e7a5, s5: 0x537ad85c015b0818, s6: 0xc901df56180f84cf, s7: 0x20ed8a60985079b, s8: 0xfe4650058b27a210, x0: 0x6f14d4584a415110, x1: 0x3af1f6405542bdd5, x2: 0x489b6df713d01acb, memory: {0x5d8: 9dc90f63, 0x628: cd00baf8, 0x6d4: f7013234, 0x784: 2f48e642, 0x880: 5511bc8b, 0x8a8: 83ac5bb0, 0x8dc: 3dae3d59, 0x954: 659e065c, 0x9c8: 8945a741, 0xa7c: ef6ad049, 0xac4: b9dfb849}}
    run: |
      hl.swi s1, [sp, 11]
      hl.swi s2, [a0, 14]
      hl.swi s3, [a1, 6]
      hl.swi s4, [a2, -11]
      hl.swi s5, [a3, 12]
      hl.swi s6, [a4, -1]
      hl.swi s7, [a5, -5]
      hl.swi s8, [a6, -6]
      hl.swi x0, [a7, 5]
      hl.swi x1, [ra, 5]
      hl.swi x2, [s0, 1]
    expect: {memory: {0x5d8: 27f69b02, 0x628: 10a2278b, 0x6d4: 18085b01, 0x784: cb1ad013, 0x880: 93f654b1, 0x8a8: cf840f18, 0x8dc: 1051414a, 0x954: 9b078509, 0x9c8: 202a0df7, 0xa7c: d5bd4255, 0xac4: a5e7351d}}
  - name: turns 22 to 26
    given: {sp: 0x49720ee382252262, s1: 0x528, s2: 0x7d0, x3: 0x34eea96917b72e79, t: [0xaf6fea9c30fed45c, 0x40800ccdc298113d, 0xdbb9d3b7565861cd], u: [28, 0x8a8, 0x5a8, 0x54c], memory: {0x52c: 57e637c8, 0x548: d3e0f05b, 0x5a0: 95026ba9, 0x7ec: 7131ba60, 0x89c: d17824df}}
    run: hl.swi x3, [s1, 8]; hl.swi sp, [s2, 7]; hl.swi t#1, [u#2, -3]; hl.swi t#2, [u#3, -2]; hl.swi t#3, [u#4, -8]
    expect: {memory: {0x52c: cd615856, 0x548: 792eb717, 0x5a0: 3d1198c2, 0x7ec: 62222582, 0x89c: 5cd4fe30}}
  - name: turns 27 to 29
    given: {t: [0x770, 0x8c4, 0x594, 0xa02926779777ec8], u: [0xe58497252d468db9, 0xd1e11d12d66e3162], memory: {0x5cc: 2fb04f06, 0x748: 43bcf853, 0x8dc: 9318b95c}}
    run: hl.swi t#4, [t#1, -10]; hl.swi u#1, [t#2, 6]; hl.swi u#2, [t#3, 14]
    expect: {memory: {0x5cc: 62316ed6, 0x748: c87e7779, 0x8dc: b98d462d}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x7fc], u: [0x5fc, 29, 0x26fc0b0ce154e287, 0x792867f211079093], memory: {0x5f4: 0770bf51, 0x7ec: 6f13899c}}
    run: hl.swi u#3, [t#4, -4]; hl.swi u#4, [u#1, -2]
    expect: {memory: {0x5f4: 93900711, 0x7ec: 87e254e1}}
