id: AVS-SETC-LTI-HIDDEN-STATE-001
summary: SETC.LTI among system registers and a reservation
instruction: SETC.LTI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; setc.lti a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x20921a1c64cec11, GLOBAL_PTR: 0x6c4fcc34c002551}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8455344cadff327f, ETEMP_ACR0: 0xe54ad2b76fe2bce, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
