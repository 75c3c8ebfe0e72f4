id: AVS-HL-DIV-HIDDEN-STATE-001
summary: HL.DIV among system registers and a reservation
instruction: HL.DIV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a5: 0x7012, s5: -91, u: [0xbbd07a060a4c8afd]}
run: hl.div u#1, a5, ->s5, discard25
expect: {s5: 0xffff643eb16826ce}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5048948afd1bb824, GLOBAL_PTR: 0x587a250de2f51785}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3bb67c9fd5a4d333, ETEMP_ACR0: 0x67503407597ad4c6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
