id: AVS-HL-LDP-HIDDEN-STATE-001
summary: HL.LDP among system registers and a reservation
instruction: HL.LDP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa83], u: [28, 29, 30, -3], memory: {0xa80: 3f171871e8c6ee57 73db9b0387da3106}}
run: hl.ldp [t#4, u#4], ->u, t
expect: {t: [0x631da87039bdb73, 24, 25, 26], u: [0x57eec6e87118173f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x677a424d51135792, GLOBAL_PTR: 0xe9acb3569db3a68f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb6eef1f438049a1e, ETEMP_ACR0: 0xf6f5907fdfd5e794, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
