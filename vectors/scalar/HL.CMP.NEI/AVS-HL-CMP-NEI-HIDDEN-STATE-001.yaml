id: AVS-HL-CMP-NEI-HIDDEN-STATE-001
summary: HL.CMP.NEI among system registers and a reservation
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.nei a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde28b2bcc90ca109, GLOBAL_PTR: 0x8c7eb15f27c7e5e1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf7a3b63bc3cc9826, ETEMP_ACR0: 0xe93f2505abed27b2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
