id: AVS-SETC-LTU-HIDDEN-STATE-001
summary: SETC.LTU among system registers and a reservation
instruction: SETC.LTU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 1}
run: BSTART COND, 64; setc.ltu a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x80b54d3e8b45bf5, GLOBAL_PTR: 0x9c969c270ddb9241}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf12773007889aaf, ETEMP_ACR0: 0x397300ab23dddd23, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
