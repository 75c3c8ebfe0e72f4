id: AVS-FRET-STK-HIDDEN-STATE-001
summary: FRET.STK among system registers and a reservation
instruction: FRET.STK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xffffffffffffc6f0, memory: {0x7f0: 8c5cde83b8512f58 b00b}}
run: FRET.STK [ra ~ ra], sp!, 0x4110
expect: {tpc: 0xbb0, sp: 0x800, ra: 0xbb0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc660a2ba8a1e2a21, GLOBAL_PTR: 0xfc56ac98a1cded52}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5fc73c3e62b7aee9, ETEMP_ACR0: 0x15571efb9186879d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
