id: AVS-SCALAR-HL-SD-PR-RULES-001
summary: "HL.SD.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SD.PR
origin: avs fill, with the model's results
run: hl.sd.pr a0, [a1, a2<<3], ->a3
expect: {a3: 0x448, memory: {0x448: a7f7fff73d6f3ad9}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x73e4d188d1d2fcef, a1: 0xfff8, a2: 1, memory_size: 131072, memory: {0x10000: 0542db333a23ac24}}
    expect: {a3: 0x10000, memory: {0x10000: effcd2d188d1e473}}
  - name: down across 64 KiB
    given: {a0: 0x43f7d8c7e5710293, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fff8: b3e5a4cb0855ae36}}
    expect: {a3: 0x2fff8, memory: {0x2fff8: 930271e5c7d8f743}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd93a6f3df7fff7a7, a1: 0x4a8, a2: -12, a3: -91, memory: {0x448: c74d2e7befc0d464}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe87b06396946161b, GLOBAL_PTR: 0x8601785915e054e9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2850efe6e0052be, ETEMP_ACR0: 0xe5ce69416deb6989, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x90], memory: {0x510: ab5ba3d07f14fcdf}}
    run: hl.sd.pr t#1, [t#1, t#1<<3], ->t
    expect: {t: [0x510, 0x90], memory: {0x510: 9000000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xb0], memory: {0x630: d5c43516d26feeca}}
    run: hl.sd.pr t#4, [t#4, t#4<<3], ->t
    expect: {t: [0x630, 24, 25, 26], memory: {0x630: b000000000000000}}
  - name: all from u#1
    given: {u: [0xb0], memory: {0x630: 7d24e6285bbf3926}}
    run: hl.sd.pr u#1, [u#1, u#1<<3], ->u
    expect: {u: [0x630, 0xb0], memory: {0x630: b000000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf8], memory: {0x8b8: dd44ac1d38b5442f}}
    run: hl.sd.pr u#4, [u#4, u#4<<3], ->u
    expect: {u: [0x8b8, 28, 29, 30], memory: {0x8b8: f800000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -15, x3: 0xa40, memory: {0x9c8: 5f3abf839601cefd}}
    run: hl.sd.pr x3, [x3, a0<<3], ->x3
    expect: {x3: 0x9c8, memory: {0x9c8: 400a000000000000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x610, x3: 15, memory: {0x688: d97cb2eb83b0e81c}}
    run: hl.sd.pr x3, [a0, x3<<3], ->x3
    expect: {x3: 0x688, memory: {0x688: 0f00000000000000}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xf8, x3: 0xf8, memory: {0x8b8: d93938de582e31ca}}
    run: hl.sd.pr a0, [x3, x3<<3], ->x3
    expect: {x3: 0x8b8, memory: {0x8b8: f800000000000000}}
