id: AVS-DC-IVA-HIDDEN-STATE-001
summary: DC.IVA among system registers and a reservation
instruction: DC.IVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x400: 70c4438a391124bd}}
run: BSTART.SYS FALL; dc.iva a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd91c66b9cadf130a, GLOBAL_PTR: 0x10b6815513c9cb0d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4b5690a9063ae93f, ETEMP_ACR0: 0xcd62d15ef6efe9da, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
