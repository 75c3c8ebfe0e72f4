id: AVS-LD-SMAX-HIDDEN-STATE-001
summary: LD.SMAX among system registers and a reservation
instruction: LD.SMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a5: 0x79599e82973a21c9, s1: -91, s8: 0x8b0, memory: {0x8b0: ff62917800d0374c}}
run: ld.smax.f [s8], a5, ->s1
expect: {s1: 0x4c37d000789162ff, memory: {0x8b0: c9213a97829e5979}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x86e3d54e6cf46f14, GLOBAL_PTR: 0xeb279806ccc60845}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7977bb3e605318f, ETEMP_ACR0: 0x8821a25f18306575, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
