id: AVS-SUBIW-HIDDEN-STATE-001
summary: SUBIW among system registers and a reservation
instruction: SUBIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x3079294d0342c24], u: [28, 29, 30, 31]}
run: subiw t#4, 0xe82, ->u
expect: {u: [0xffffffffd0341da2, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x83f3524880c8a94f, GLOBAL_PTR: 0xb2e9843c8bb910a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe18f6a2a0defaa21, ETEMP_ACR0: 0x6be3a73aa7a07e79, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
