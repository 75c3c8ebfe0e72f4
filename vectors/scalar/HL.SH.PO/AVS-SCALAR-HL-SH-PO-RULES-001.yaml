id: AVS-SCALAR-HL-SH-PO-RULES-001
summary: "HL.SH.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SH.PO
origin: avs fill, with the model's results
run: hl.sh.po a0, [a1, a2<<1], ->a3
expect: {a3: 0x93a, memory: {0x93e: 1e13}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa3b7306f67cbe82a, a1: 0xfffe, a2: 1, memory_size: 131072, memory: {0xfffe: a34d}}
    expect: {a3: 0x10000, memory: {0xfffe: 2ae8}}
  - name: down across 64 KiB
    given: {a0: 0x592e08c05d91c4f7, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x30000: 4d81}}
    expect: {a3: 0x2fffe, memory: {0x30000: f7c4}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x65d605f03dda131e, a1: 0x93e, a2: -2, a3: -91, memory: {0x93e: 8b50}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x44fe676e375fd4b5, GLOBAL_PTR: 0xf15d60ca53d311b9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x77c02aa139ec2134, ETEMP_ACR0: 0x74e6e2711773f5c8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x638], memory: {0x638: 9f81}}
    run: hl.sh.po t#1, [t#1, t#1<<1], ->t
    expect: {t: [0x12a8, 0x638], memory: {0x638: 3806}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa68], memory: {0xa68: c1d6}}
    run: hl.sh.po t#4, [t#4, t#4<<1], ->t
    expect: {t: [0x1f38, 24, 25, 26], memory: {0xa68: 680a}}
  - name: all from u#1
    given: {u: [0x9c8], memory: {0x9c8: e3b7}}
    run: hl.sh.po u#1, [u#1, u#1<<1], ->u
    expect: {u: [0x1d58, 0x9c8], memory: {0x9c8: c809}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x680], memory: {0x680: 75f4}}
    run: hl.sh.po u#4, [u#4, u#4<<1], ->u
    expect: {u: [0x1380, 28, 29, 30], memory: {0x680: 8006}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -2, x3: 0x570, memory: {0x570: 5118}}
    run: hl.sh.po x3, [x3, a0<<1], ->x3
    expect: {x3: 0x56c, memory: {0x570: 7005}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x964, x3: -9, memory: {0x964: 8b77}}
    run: hl.sh.po x3, [a0, x3<<1], ->x3
    expect: {x3: 0x952, memory: {0x964: f7ff}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x680, x3: 0x680, memory: {0x680: ff0a}}
    run: hl.sh.po a0, [x3, x3<<1], ->x3
    expect: {x3: 0x1380, memory: {0x680: 8006}}
