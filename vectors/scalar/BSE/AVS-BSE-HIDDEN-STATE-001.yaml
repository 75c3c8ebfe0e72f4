id: AVS-BSE-HIDDEN-STATE-001
summary: BSE among system registers and a reservation
instruction: BSE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: underflow inexact, memory: {0x400: 69161c31189f83dc}}
run: BSTART.SYS FALL; bse a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1fb12bf4f92b9, GLOBAL_PTR: 0x73540bed0cc1fe2d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x70a17fe5c276e38b, ETEMP_ACR0: 0xdb87577d0c547418, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
