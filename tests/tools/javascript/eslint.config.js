import js from '@eslint/js';

export default [js.configs.recommended, {
    languageOptions: {ecmaVersion: 2022, globals: {global: 'readonly'}}, // as GNOME 45 has it
    rules: {
        'eqeqeq': 'error',
        'indent': ['error', 4],
        'max-len': ['error', 120],
        'no-shadow': 'error',
        'prefer-const': 'error',
        'quotes': ['error', 'single', {allowTemplateLiterals: true}],
        'semi': 'error',
    },
}];
