id: AVS-SCALAR-SDI-U-RULES-001
summary: "SDI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SDI.U
origin: avs fill, with the model's results
run: sdi.u a0, [a1, -8]
expect: {memory: {0x458: 4f0da3c127e5e1f6}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x2ed81b1f8b17bd58, a1: 0xfff8, memory_size: 131072, memory: {0x10000: 3936c65f0b0e6880}}
    run: sdi.u a0, [a1, 8]
    expect: {memory: {0x10000: 58bd178b1f1bd82e}}
  - name: down across 64 KiB
    given: {a0: 0x6b450f1a048f164e, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: 71d6d72e8d9e3518}}
    expect: {memory: {0x2fff8: 4e168f041a0f456b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf6e1e527c1a30d4f, a1: 0x460, memory: {0x458: f1cc82c77e2ffa16}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc0b3faff07c01ae, GLOBAL_PTR: 0x3656857b09f35bf2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9befddfd8e33762c, ETEMP_ACR0: 0x125cddfccfe1af85, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9ca], memory: {0x9c0: e3d518e753af5824}}
    run: sdi.u t#1, [t#1, -10]
    expect: {memory: {0x9c0: ca09000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6c9], memory: {0x6d0: f54128c8ac1f0caa}}
    run: sdi.u t#4, [t#4, 7]
    expect: {memory: {0x6d0: c906000000000000}}
  - name: all from u#1
    given: {u: [0xaba], memory: {0xac0: 632800165d3d8be0}}
    run: sdi.u u#1, [u#1, 6]
    expect: {memory: {0xac0: ba0a000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x506], memory: {0x510: 21adb82a077d3133}}
    run: sdi.u u#4, [u#4, 10]
    expect: {memory: {0x510: 0605000000000000}}
