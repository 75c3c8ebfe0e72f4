id: AVS-HL-CMP-LTI-HIDDEN-STATE-001
summary: HL.CMP.LTI among system registers and a reservation
instruction: HL.CMP.LTI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.lti a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4496167647ee5d61, GLOBAL_PTR: 0x877ae53d0a485452}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9341eb36e40b5cec, ETEMP_ACR0: 0x37cb469f3aa7610a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
