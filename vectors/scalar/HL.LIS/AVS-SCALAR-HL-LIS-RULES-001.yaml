id: AVS-SCALAR-HL-LIS-RULES-001
summary: "HL.LIS: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere"
instruction: HL.LIS
origin: avs fill, with the model's results
run: hl.lis -0x2d1b23d3, ->a0
expect: {a0: 0xffffffffd2e4dc2d}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x726a50b46bfd4f90, GLOBAL_PTR: 0x67811cc7d2faa1b7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x11df8eae911c73c3, ETEMP_ACR0: 0xaa85bf92b4f76700, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    run: |
      hl.lis 0x4fc26099, ->sp
      hl.lis 0, ->a0
      hl.lis 1, ->a1
      hl.lis -1, ->a2
      hl.lis 0x7fffffff, ->a3
      hl.lis -0x80000000, ->a4
      hl.lis -0x136a668d, ->a5
      hl.lis -0x5754e7a2, ->a6
      hl.lis -0x73255753, ->a7
      hl.lis -0x37a7e501, ->ra
      hl.lis 0xb26d7c6, ->s0
      hl.lis -0x39e70257, ->s1
      hl.lis -0x16e2a179, ->s2
      hl.lis 0x16263383, ->s3
      hl.lis 0x38123929, ->s4
      hl.lis 0x78415cda, ->s5
      hl.lis -0x50f34425, ->s6
      hl.lis 0x2343d7c3, ->s7
      hl.lis -0xbec405c, ->s8
      hl.lis 0xeab7c87, ->x0
      hl.lis 0x3e297fe, ->x1
      hl.lis -0x1b819f03, ->x2
      hl.lis -0x32213765, ->x3
    expect: {sp: 0x4fc26099, a1: 1, a2: -1, a3: 0x7fffffff, a4: 0xffffffff80000000, a5: 0xffffffffec959973, a6: 0xffffffffa8ab185e, a7: 0xffffffff8cdaa8ad, ra: 0xffffffffc8581aff, s0: 0xb26d7c6, s1: 0xffffffffc618fda9, s2: 0xffffffffe91d5e87, s3: 0x16263383, s4: 0x38123929, s5: 0x78415cda, s6: 0xffffffffaf0cbbdb, s7: 0x2343d7c3, s8: 0xfffffffff413bfa4, x0: 0xeab7c87, x1: 0x3e297fe, x2: 0xffffffffe47e60fd, x3: 0xffffffffcddec89b}
  - name: turns 23 to 31
    run: |
      hl.lis -0x5d48d670, ->sp
      hl.lis -0x6d1f08df, ->a0
      hl.lis 0x2a74b3c1, ->a1
      hl.lis -0x456cb8d1, ->a2
      hl.lis 0x4c6028be, ->a3
      hl.lis -0xed968e6, ->a4
      hl.lis 0x55fd3ff3, ->a5
      hl.lis 0x76f2beca, ->a6
      hl.lis 0x28d61f64, ->a7
    expect: {sp: 0xffffffffa2b72990, a0: 0xffffffff92e0f721, a1: 0x2a74b3c1, a2: 0xffffffffba93472f, a3: 0x4c6028be, a4: 0xfffffffff126971a, a5: 0x55fd3ff3, a6: 0x76f2beca, a7: 0x28d61f64}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(hl.lis -0x2ff1a8f6, ->t)*2"
    expect: {t: [0xffffffffd00e570a, 0xffffffffd00e570a]}
  - name: all from u#1
    run: "(hl.lis 0x52386840, ->u)*2"
    expect: {u: [0x52386840, 0x52386840]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.lis 0x3968be27, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.lis 0x5f7de524, ->discard25
      hl.lis 0x5f7de524, ->discard27
      hl.lis 0x5f7de524, ->discard26
      hl.lis 0x5f7de524, ->discard28
      hl.lis 0x5f7de524, ->discard24
      hl.lis 0x5f7de524, ->discard29
