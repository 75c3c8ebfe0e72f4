id: AVS-IC-IVA-HIDDEN-STATE-001
summary: IC.IVA among system registers and a reservation
instruction: IC.IVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow underflow inexact, memory: {0x400: 3172c4841a84292c}}
run: BSTART.SYS FALL; ic.iva a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x726ec310c68e7c12, GLOBAL_PTR: 0xd742e711758abc5b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbe3373f7a4bf20da, ETEMP_ACR0: 0x914f786645355eb8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
