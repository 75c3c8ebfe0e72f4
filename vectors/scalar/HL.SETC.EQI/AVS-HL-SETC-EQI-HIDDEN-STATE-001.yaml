id: AVS-HL-SETC-EQI-HIDDEN-STATE-001
summary: HL.SETC.EQI among system registers and a reservation
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; hl.setc.eqi a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x720b379159bdb97a, GLOBAL_PTR: 0x8385c4ec320a5f95}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7ab888d112d4b550, ETEMP_ACR0: 0x2802b0e5cb2fd72b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
