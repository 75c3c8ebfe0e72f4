id: AVS-HL-LWP-HIDDEN-STATE-001
summary: HL.LWP among system registers and a reservation
instruction: HL.LWP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x64a], u: [28, 29, 30, 6], memory: {0x650: cb0eb739771abdf5}}
run: hl.lwp [t#4, u#4], ->u, t
expect: {t: [0xfffffffff5bd1a77, 24, 25, 26], u: [0x39b70ecb, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc3dd63fd47c9d70, GLOBAL_PTR: 0xa1f31f53367de069}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9aeab7c6140fb326, ETEMP_ACR0: 0x1ef71ef6908325fa, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
