id: AVS-SLL-HIDDEN-STATE-001
summary: SLL among system registers and a reservation
instruction: SLL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0xbdb86aeabfa0a059, a6: 0x7276fb7899c41b6f}
run: sll a2, a6, ->t
expect: {t: [0x502c800000000000]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xebd11a33fc9e2dcf, GLOBAL_PTR: 0x59caf0a47cffcc35}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x59eb04a3ef3e418c, ETEMP_ACR0: 0x1f5d43993ac54d92, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
