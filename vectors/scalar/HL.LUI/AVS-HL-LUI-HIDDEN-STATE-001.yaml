id: AVS-HL-LUI-HIDDEN-STATE-001
summary: HL.LUI among system registers and a reservation
instruction: HL.LUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.lui 0x597e2114, ->a1
expect: {a1: 0x597e211400000000}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb6939a345ca0db92, GLOBAL_PTR: 0x3849b00f1a3a6311}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x16c4374393e1e9fa, ETEMP_ACR0: 0xa87b2b390291d580, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
