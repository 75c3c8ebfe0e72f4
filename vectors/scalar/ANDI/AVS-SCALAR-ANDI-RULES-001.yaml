id: AVS-SCALAR-ANDI-RULES-001
summary: "ANDI: bystanders, every code, threefold aliasing"
instruction: ANDI
origin: avs fill, with the model's results
run: andi a0, -238, ->a1
expect: {a1: 0x775b25db191e212}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x775b25db191e27b, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc3f165f981efe9a2, GLOBAL_PTR: 0xf5af844915366723}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3a1f768105aa4936, ETEMP_ACR0: 0x363ce7b9f79fb6fc, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xc4fc7ee41fd8d8a8, a0: 0x5f2828e2092d7a5f, a1: 0x39d1e8d2ad8fb3aa, a2: 0x8db63cb009d61ae2, a3: 0xef6968422d07cc67, a4: 0x5c7b8e34fc2da656, a5: 0x92b29e3e010ec6fc, a6: 0xe38b31da94c6d127, a7: 0xf1a376b441beaa99, ra: 0x69dea545843bfa7c, s0: 0x13efff88068a49df}
    run: |
      andi sp, 0x473, ->s2
      andi a0, 0, ->s3
      andi a1, 1, ->s4
      andi a2, -1, ->s5
      andi a3, 0x7ff, ->s6
      andi a4, -0x800, ->s7
      andi a5, -0x5e6, ->s8
      andi a6, 0x22c, ->x0
      andi a7, 78, ->x1
      andi ra, 0x3c0, ->x2
      andi s0, 0x701, ->x3
    expect: {s2: 32, s5: 0x8db63cb009d61ae2, s6: 0x467, s7: 0x5c7b8e34fc2da000, s8: 0x92b29e3e010ec218, x0: 36, x1: 8, x2: 0x240, x3: 0x101}
  - name: turns 11 to 21
    given: {s1: 0xace1af126e1381a6, s2: 0x9daec35a482cd11f, s3: 0x6238f54e48647598, s4: 0xa1407c2e19e7544b, s5: 0xb5e4d32ce9a9f9c4, s6: 0x513de3b64a87ebac, s7: 0xb5bbc5d469a968d1, s8: 0x6f4a0c1ea8b7382a, x0: 0x33fa3010f297ac9d, x1: 0x58939431cf8a4e15, x2: 0x53c8276d4fb7d2d}
    run: |
      andi s1, -0x5f7, ->sp
      andi s2, -0x470, ->a0
      andi s3, 0x6ff, ->a1
      andi s4, -0x5d0, ->a2
      andi s5, -0x706, ->a3
      andi s6, -0x488, ->a4
      andi s7, -0x2d7, ->a5
      andi s8, 0x3ce, ->a6
      andi x0, -0x57e, ->a7
      andi x1, -0x45b, ->ra
      andi x2, -0x38f, ->s0
    expect: {sp: 0xace1af126e138000, a0: 0x9daec35a482cd110, a1: 0x498, a2: 0xa1407c2e19e75000, a3: 0xb5e4d32ce9a9f8c0, a4: 0x513de3b64a87eb28, a5: 0xb5bbc5d469a96801, a6: 10, a7: 0x33fa3010f297a880, ra: 0x58939431cf8a4a05, s0: 0x53c8276d4fb7c21}
  - name: turns 22 to 31
    given: {sp: 0xcb93c392135cb9b0, x3: 0x170190be5b094e48, t: [0x9f33b57b588ade2d, 0x1198f84bc5142de0, 0x37e3265b2377ab29, 0xf79428610ba18beb], u: [0xf8cea00eca927c56, 0x2a0552a178113467, 0x33f2009059ecf2e4, 0x19099e2d986c3181]}
    run: |
      andi x3, -204, ->s1
      andi sp, 0x39f, ->s2
      andi t#1, 0x5fd, ->s3
      andi t#2, -226, ->s4
      andi t#3, -0x5d1, ->s5
      andi t#4, -0x6db, ->s6
      andi u#1, -0x7e5, ->s7
      andi u#2, -0x6d7, ->s8
      andi u#3, 0x18b, ->x0
      andi u#4, 0x1d2, ->x1
    expect: {s1: 0x170190be5b094e00, s2: 0x190, s3: 0x42d, s4: 0x1198f84bc5142d00, s5: 0x37e3265b2377aa29, s6: 0xf79428610ba18921, s7: 0xf8cea00eca927812, s8: 0x2a0552a178113021, x0: 0x80, x1: 0x180}
