id: AVS-SETC-GEUI-HIDDEN-STATE-001
summary: SETC.GEUI among system registers and a reservation
instruction: SETC.GEUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.geui a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x14987afef614ca30, GLOBAL_PTR: 0x842e126f316a50e2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9b5fd26555535ecc, ETEMP_ACR0: 0x6de2f4bd34a1c933, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
