id: AVS-BSTART-STD-HIDDEN-STATE-001
summary: BSTART.STD among system registers and a reservation
instruction: BSTART.STD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.STD DIRECT, 0xfa22; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {tpc: 0x1f544, a0: 0x100, a2: 0x90}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ff1b3588ed4c81e, GLOBAL_PTR: 0x18aeb5230ef9bf12}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x350d3235a5103edc, ETEMP_ACR0: 0x3391136abd51bd83, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
