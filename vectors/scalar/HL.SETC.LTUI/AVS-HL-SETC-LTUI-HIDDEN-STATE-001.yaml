id: AVS-HL-SETC-LTUI-HIDDEN-STATE-001
summary: HL.SETC.LTUI among system registers and a reservation
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x80a92689d6630c4f, GLOBAL_PTR: 0x41d0f09c52fccbfb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7710f3859445e4f2, ETEMP_ACR0: 0x39be26097a62141a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
