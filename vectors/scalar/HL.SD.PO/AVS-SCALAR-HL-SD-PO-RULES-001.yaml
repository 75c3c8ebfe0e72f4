id: AVS-SCALAR-HL-SD-PO-RULES-001
summary: "HL.SD.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SD.PO
origin: avs fill, with the model's results
run: hl.sd.po a0, [a1, a2<<3], ->a3
expect: {a3: 0x498, memory: {0x468: 5e9dd13da7aa4e81}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xbeac15339b6b5453, a1: 0xfff8, a2: 1, memory_size: 131072, memory: {0xfff8: 853d341530f8398c}}
    expect: {a3: 0x10000, memory: {0xfff8: 53546b9b3315acbe}}
  - name: down across 64 KiB
    given: {a0: 0xa18eab3e53c537be, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x30000: 097701fa4f66822a}}
    expect: {a3: 0x2fff8, memory: {0x30000: be37c5533eab8ea1}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x814eaaa73dd19d5e, a1: 0x468, a2: 6, a3: -91, memory: {0x468: 4bcf89cda36a59a5}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8bfff0ba7d82babc, GLOBAL_PTR: 0xc0efafd952a47a99}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd56f8b5edcb60e24, ETEMP_ACR0: 0xb5739a823af0332d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x740], memory: {0x740: 3d6094cb50655cd4}}
    run: hl.sd.po t#1, [t#1, t#1<<3], ->t
    expect: {t: [0x4140, 0x740], memory: {0x740: 4007000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5c0], memory: {0x5c0: ebc29b8502cdadd5}}
    run: hl.sd.po t#4, [t#4, t#4<<3], ->t
    expect: {t: [0x33c0, 24, 25, 26], memory: {0x5c0: c005000000000000}}
  - name: all from u#1
    given: {u: [0x990], memory: {0x990: 258778aac9cde138}}
    run: hl.sd.po u#1, [u#1, u#1<<3], ->u
    expect: {u: [0x5610, 0x990], memory: {0x990: 9009000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x918], memory: {0x918: df068fae983d}}
    run: hl.sd.po u#4, [u#4, u#4<<3], ->u
    expect: {u: [0x51d8, 28, 29, 30], memory: {0x918: 180900000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -6, x3: 0x6f8, memory: {0x6f8: 1d516b7728990df1}}
    run: hl.sd.po x3, [x3, a0<<3], ->x3
    expect: {x3: 0x6c8, memory: {0x6f8: f806000000000000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x738, x3: 3, memory: {0x738: 7dfb5bb759e7bf02}}
    run: hl.sd.po x3, [a0, x3<<3], ->x3
    expect: {x3: 0x750, memory: {0x738: 0300000000000000}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x8e0, x3: 0x8e0, memory: {0x8e0: 996579e4530af743}}
    run: hl.sd.po a0, [x3, x3<<3], ->x3
    expect: {x3: 0x4fe0, memory: {0x8e0: e008000000000000}}
