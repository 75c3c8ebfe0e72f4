id: AVS-SCALAR-HL-LWUP-RULES-001
summary: "HL.LWUP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUP
origin: avs fill, with the model's results
run: hl.lwup [a0, a1], ->a2, a3
expect: {a2: 0xda4f928f, a3: 0x5643d84d}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: 6d59864d634c7841}}
    expect: {a2: 0x4d86596d, a3: 0x41784c63}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: c5998e9ea35fda07}}
    expect: {a2: 0x9e8e99c5, a3: 0x7da5fa3}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x485, a1: -1, a2: -91, a3: -91, memory: {0x484: 8f924fda4dd84356}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x853602b20b198d24, GLOBAL_PTR: 0xa897e785d0ed03ad}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdaf52bf1612663fd, ETEMP_ACR0: 0x8b8dced8e8b69dd5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x258], memory: {0x4b0: 6b997d55fda1b048}}
    run: hl.lwup [t#1, t#1], ->t, t
    expect: {t: [0x48b0a1fd, 0x557d996b, 0x258]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3e0], memory: {0x7c0: b35b6cc887d7939f}}
    run: hl.lwup [t#4, t#4], ->t, t
    expect: {t: [0x9f93d787, 0xc86c5bb3, 24, 25]}
  - name: all from u#1
    given: {u: [0x520], memory: {0xa40: 850db364871f48d6}}
    run: hl.lwup [u#1, u#1], ->u, u
    expect: {u: [0xd6481f87, 0x64b30d85, 0x520]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3d8], memory: {0x7b0: 577fcd52bb302920}}
    run: hl.lwup [u#4, u#4], ->u, u
    expect: {u: [0x202930bb, 0x52cd7f57, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x280, memory: {0x500: 6f43577023346c5b}}
    run: hl.lwup [x3, x3], ->x3, a0
    expect: {a0: 0x5b6c3423, x3: 0x7057436f}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x4e8, memory: {0x9d0: 81542f0acff96cc9}}
    run: hl.lwup [x3, x3], ->a0, x3
    expect: {a0: 0xa2f5481, x3: 0xc96cf9cf}
