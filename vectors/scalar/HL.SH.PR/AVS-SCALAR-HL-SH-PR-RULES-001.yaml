id: AVS-SCALAR-HL-SH-PR-RULES-001
summary: "HL.SH.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SH.PR
origin: avs fill, with the model's results
run: hl.sh.pr a0, [a1, a2<<1], ->a3
expect: {a3: 0x664, memory: {0x664: f495}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x8806bb414ce84a74, a1: 0xfffe, a2: 1, memory_size: 131072, memory: {0x10000: 8b5f}}
    expect: {a3: 0x10000, memory: {0x10000: 744a}}
  - name: down across 64 KiB
    given: {a0: 0x6694e642f8617d7f, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fffe: af21}}
    expect: {a3: 0x2fffe, memory: {0x2fffe: 7f7d}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5e52f63b2e3a95f4, a1: 0x67c, a2: -12, a3: -91, memory: {0x664: d1dd}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x97bd50e86507e340, GLOBAL_PTR: 0xc66f5bf8b8fd73d7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8ddd40807c3eceee, ETEMP_ACR0: 0xd4118d022f512bd5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x298], memory: {0x7c8: 2ba8}}
    run: hl.sh.pr t#1, [t#1, t#1<<1], ->t
    expect: {t: [0x7c8, 0x298], memory: {0x7c8: 9802}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x330], memory: {0x990: 4bc5}}
    run: hl.sh.pr t#4, [t#4, t#4<<1], ->t
    expect: {t: [0x990, 24, 25, 26], memory: {0x990: 3003}}
  - name: all from u#1
    given: {u: [0x1f8], memory: {0x5e8: 81c0}}
    run: hl.sh.pr u#1, [u#1, u#1<<1], ->u
    expect: {u: [0x5e8, 0x1f8], memory: {0x5e8: f801}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x390], memory: {0xab0: b532}}
    run: hl.sh.pr u#4, [u#4, u#4<<1], ->u
    expect: {u: [0xab0, 28, 29, 30], memory: {0xab0: 9003}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -6, x3: 0x688, memory: {0x67c: bf6c}}
    run: hl.sh.pr x3, [x3, a0<<1], ->x3
    expect: {x3: 0x67c, memory: {0x67c: 8806}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x664, x3: 4, memory: {0x66c: 271e}}
    run: hl.sh.pr x3, [a0, x3<<1], ->x3
    expect: {x3: 0x66c, memory: {0x66c: 0400}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x348, x3: 0x348, memory: {0x9d8: bdbc}}
    run: hl.sh.pr a0, [x3, x3<<1], ->x3
    expect: {x3: 0x9d8, memory: {0x9d8: 4803}}
