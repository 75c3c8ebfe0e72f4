id: AVS-SCALAR-HL-SHI-U-RULES-001
summary: "HL.SHI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI.U
origin: avs fill, with the model's results
run: hl.shi.u a0, [a1, 14]
expect: {memory: {0x750: c3f8}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xdebf2492c286df3f, a1: 0xfffe, memory_size: 131072, memory: {0x10000: 712a}}
    run: hl.shi.u a0, [a1, 2]
    expect: {memory: {0x10000: 3fdf}}
  - name: down across 64 KiB
    given: {a0: 0xd5b3be1642a7b630, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: 399d}}
    run: hl.shi.u a0, [a1, -2]
    expect: {memory: {0x2fffe: 30b6}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xad2a2c59f07af8c3, a1: 0x742, memory: {0x750: c102}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa40774d78630cd4e, GLOBAL_PTR: 0x40c288dd47dab3a4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa77702d1849d0fa5, ETEMP_ACR0: 0xa61b7a7de208b9c2, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x534], memory: {0x52e: 9f16}}
    run: hl.shi.u t#1, [t#1, -6]
    expect: {memory: {0x52e: 3405}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9ba], memory: {0x9b4: e532}}
    run: hl.shi.u t#4, [t#4, -6]
    expect: {memory: {0x9b4: ba09}}
  - name: all from u#1
    given: {u: [0x4cb], memory: {0x4da: 9bac}}
    run: hl.shi.u u#1, [u#1, 15]
    expect: {memory: {0x4da: cb04}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x860], memory: {0x854: 679e}}
    run: hl.shi.u u#4, [u#4, -12]
    expect: {memory: {0x854: 6008}}
